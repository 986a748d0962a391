import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  // Not in node_modules, so that several checkouts can share one installation.
  cacheDir: '.local/vite',
  build: {
    // The content security policy allows no data: addresses for fonts.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
  },
});
