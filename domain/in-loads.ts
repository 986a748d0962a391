/** Splits a list, in its order, into loads within the limits. An item too large for any goes alone. */
export function inLoads<T>(
  items: readonly T[],
  bytesOf: (item: T) => number,
  { bytes, count = Infinity }: { bytes: number; count?: number },
): T[][] {
  const loads: T[][] = [];
  let filled = 0;
  for (const item of items) {
    const load = loads.at(-1);
    filled += bytesOf(item);
    if (load && load.length < count && filled <= bytes) {
      load.push(item);
    } else {
      loads.push([item]);
      filled = bytesOf(item);
    }
  }
  return loads;
}
