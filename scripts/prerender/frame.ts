import type { Manifest } from 'vite';

/** What the browser's build leaves for the pages to be set in. */
export interface Frame {
  template: string;
  manifest: Manifest;
}

/** These two lie side by side. */
export const PUBLISHER_FILE = 'publisher.mjs';
export const FRAME_FILE = 'frame.json';
