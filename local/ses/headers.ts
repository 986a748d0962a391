/** The header lines of a MIME message, unfolded but not decoded. */
export function headersOf(raw: Buffer): { name: string; value: string }[] {
  const [head = ''] = raw.toString('utf8', 0, 256 * 1024).split(/\r?\n\r?\n/, 1);
  return head.split(/\r?\n(?![ \t])/).flatMap((line) => {
    const [, name, value = ''] = /^([!-9;-~]+):(.*)$/s.exec(line) ?? [];
    return name ? { name, value: value.replace(/\s+/g, ' ').trim() } : [];
  });
}

/** The first header of that name. */
export const headerIn = (raw: Buffer, name: string): string | undefined =>
  headersOf(raw).find((line) => line.name.toLowerCase() === name)?.value;

export const addressesIn = (text = ''): string[] =>
  text.replace(/"[^"]*"/g, '').match(/[^\s<>,;]+@[^\s<>,;]+/g) ?? [];
