export interface Row {
  name: string;
  note?: string;
  value?: string;
}

/** Reads lines "Name (note): value". A line without a colon is a row that has only a name. */
export function readRows(text: string): Row[] {
  const lines = text.split('\n').filter((line) => line.trim());
  return lines.map((line) => {
    const [head = '', ...rest] = line.split(': ');
    const [, name = head, note] = /^([^()]+) \(([^()]+)\)$/.exec(head) ?? [];
    return { name, note, value: rest.join(': ') || undefined };
  });
}
