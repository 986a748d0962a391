import { copyFile } from 'node:fs/promises';
import path from 'node:path';
import { build } from 'vite';

const root = path.resolve(import.meta.dirname, '..');
const outDir = path.resolve(process.argv[2] ?? 'dist');

await build({ root, logLevel: 'warn', build: { outDir, emptyOutDir: true } });
for (const page of ['app.html', '404.html']) {
  await copyFile(path.join(outDir, 'index.html'), path.join(outDir, page));
}
