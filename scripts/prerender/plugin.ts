import { copyFile } from 'node:fs/promises';
import path from 'node:path';
import type { Plugin } from 'vite';

/** Completes a build with the pages that the static host serves. */
export function prerenderPages(): Plugin {
  return {
    name: 'prerender-pages',
    apply: 'build',
    async writeBundle({ dir = 'dist' }) {
      for (const page of ['app.html', '404.html']) {
        await copyFile(path.join(dir, 'index.html'), path.join(dir, page));
      }
    },
  };
}
