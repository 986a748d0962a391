const CONTEXT = 60;

/** Both texts without the long beginning and end that they share, so that the difference shows. */
export function differingParts(a: string, b: string): [string, string] {
  const [first, second] = [[...a], [...b]];
  const shortest = Math.min(first.length, second.length);
  let start = 0;
  while (start < shortest && first[start] === second[start]) start++;
  let end = 0;
  while (end < shortest - start && first.at(-1 - end) === second.at(-1 - end)) end++;

  const [cutStart, cutEnd] = [Math.max(0, start - CONTEXT), Math.max(0, end - CONTEXT)];
  const part = (letters: string[]) =>
    [
      cutStart > 0 ? '… ' : '',
      ...letters.slice(cutStart, letters.length - cutEnd),
      cutEnd > 0 ? ' …' : '',
    ].join('');
  return [part(first), part(second)];
}
