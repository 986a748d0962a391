import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'vite';
import type * as Renderer from '../../src/app/prerender';

const BROWSER_ONLY = /\/(admin-app|guest-app)$|^aws-amplify(\/|$)/;

/** Prerendering reaches neither the back office nor the backend, so bundling them is wasted time. */
const skipBrowserOnly: Plugin = {
  name: 'skip-browser-only',
  enforce: 'pre',
  resolveId: (id) => (BROWSER_ONLY.test(id) ? { id, external: true } : null),
};

/** Bundles the public pages for Node, with the class names that the browser's build gave them. */
export async function loadRenderer(root: string): Promise<typeof Renderer> {
  const outDir = await mkdtemp(path.join(tmpdir(), 'prerender-'));
  // Pages are imported on demand, so the files must outlive this function.
  process.once('beforeExit', () => void rm(outDir, { recursive: true }));
  await build({
    root,
    logLevel: 'warn',
    publicDir: false,
    plugins: [skipBrowserOnly],
    define: { 'process.env.NODE_ENV': '"production"' },
    ssr: { noExternal: true },
    build: {
      ssr: 'src/app/prerender.tsx',
      outDir,
      emptyOutDir: false,
      rolldownOptions: {
        output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' },
      },
    },
  });
  return (await import(pathToFileURL(path.join(outDir, 'prerender.mjs')).href)) as typeof Renderer;
}
