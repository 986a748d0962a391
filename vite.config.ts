import { createHash } from 'node:crypto';
import path from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, normalizePath } from 'vite';
import { handbook } from './scripts/build/handbook-plugin.js';
import { chunkNames } from './scripts/prerender/chunk-names.js';

/** Shorter than the default, since every class name is also in the scripts. */
function generateScopedName(name: string, file: string): string {
  const source = path.relative(import.meta.dirname, file.replace(/\?.*/, ''));
  return `${name}_${createHash('sha1').update(source).digest('base64url').slice(0, 5)}`;
}

export default defineConfig(({ isSsrBuild }) => ({
  plugins: [react(), handbook()],
  css: { modules: { generateScopedName } },
  // Not in node_modules, so that several checkouts can share one installation.
  cacheDir: '.local/vite',
  build: {
    // Guests come with old phones. Styles follow this too, so ranges in media queries are rewritten.
    target: ['ios15', 'safari15', 'chrome100', 'firefox100'],
    // The content security policy allows no data: addresses for fonts.
    assetsInlineLimit: 0,
    modulePreload: {
      polyfill: false,
      // Each list of files travels with every guest's first page, so only the way to an enquiry has one.
      resolveDependencies: (file, files, { hostId }) =>
        hostId.includes('/start-') && !/\/(calendar-page|contact-page)-/.test(file) ? [] : files,
    },
    rolldownOptions: isSsrBuild
      ? {}
      : {
          output: {
            codeSplitting: {
              includeDependenciesRecursively: false,
              groups: [{ debugName: 'site', name: chunkNames(normalizePath(import.meta.dirname)) }],
            },
          },
        },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
  },
}));
