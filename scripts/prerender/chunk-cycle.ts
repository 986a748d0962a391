import type { Manifest } from 'vite';

/**
 * Fails a build whose chunks import each other, as they do when `chunkNames` misses a module. One of
 * them would run first and read the other's values as undefined, on whichever screen uses these.
 */
export function refuseChunkCycle(manifest: Manifest): void {
  const sound = new Set<string>();
  function visit(chunk: string, way: string[]): void {
    if (way.includes(chunk))
      throw new Error(
        `Chunks import each other: ${[...way.slice(way.indexOf(chunk)), chunk].join(' → ')}`,
      );
    if (sound.has(chunk)) return;
    for (const imported of manifest[chunk]?.imports ?? []) visit(imported, [...way, chunk]);
    sound.add(chunk);
  }
  for (const chunk of Object.keys(manifest)) visit(chunk, []);
}
