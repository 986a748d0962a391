import { existsSync, readFileSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

/** The prerendered home page needs the address of the hosts' photo before any script runs. */
function filesUrl(): string {
  const outputs = new URL('amplify_outputs.json', import.meta.url);
  // After `npm run sandbox` the file describes AWS, which a local build must not point to.
  const text =
    !process.env.LOCAL_BUILD && existsSync(outputs) ? readFileSync(outputs, 'utf8') : '{}';
  return (JSON.parse(text) as { custom?: { filesUrl?: string } }).custom?.filesUrl ?? '/_files';
}

export default defineConfig({
  plugins: [react()],
  define: { 'import.meta.env.VITE_FILES_URL': JSON.stringify(filesUrl()) },
  // Not in node_modules, so that several checkouts can share one installation.
  cacheDir: '.local/vite',
  build: {
    // The content security policy allows no data: addresses for fonts.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
  },
});
