const SPELLINGS: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', ß: 'ss' };

const withoutExtension = (filename: string) =>
  filename.normalize('NFC').replace(/\.[a-z\d]{2,5}$/i, '');

/** "Küche (2).JPG" as part of an address: kueche-2. */
export function slugOf(filename: string): string {
  const plain = withoutExtension(filename)
    .toLowerCase()
    .replace(/[äöüß]/g, (letter) => SPELLINGS[letter] ?? letter)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '');
  return (
    plain
      .slice(0, 60)
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'bild'
  );
}

/** A first title for the hosts to improve on. */
export const titleFrom = (filename: string): string =>
  withoutExtension(filename)
    .replace(/[_\s]+/g, ' ')
    .trim()
    .slice(0, 100);
