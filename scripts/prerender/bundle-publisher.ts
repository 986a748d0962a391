import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { build, type Plugin } from 'vite';
import { FRAME_FILE, PUBLISHER_FILE, type Frame } from './frame';

const BROWSER_ONLY = /\/(admin-app|guest-app)$/;

/** Prerendering reaches neither the back office nor the guest's page, so bundling them is wasted time. */
const skipBrowserOnly: Plugin = {
  name: 'skip-browser-only',
  enforce: 'pre',
  resolveId: (id) => (BROWSER_ONLY.test(id) ? { id, external: true } : null),
};

/**
 * Bundles publisher.ts with the public pages and the class names that the browser's build gave
 * them. The result needs nothing but Node, so an installed package can publish too.
 */
export async function bundlePublisher(root: string, outDir: string, frame: Frame): Promise<string> {
  await build({
    root,
    logLevel: 'warn',
    publicDir: false,
    plugins: [skipBrowserOnly],
    define: { 'process.env.NODE_ENV': '"production"' },
    ssr: { noExternal: true },
    build: {
      ssr: 'scripts/prerender/publisher.ts',
      outDir,
      emptyOutDir: false,
      rolldownOptions: {
        output: { entryFileNames: PUBLISHER_FILE, chunkFileNames: '[name]-[hash].mjs' },
      },
    },
  });
  await writeFile(path.join(outDir, FRAME_FILE), JSON.stringify(frame));
  return path.join(outDir, PUBLISHER_FILE);
}
