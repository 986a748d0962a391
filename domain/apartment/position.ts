const DECIMAL = String.raw`(\d{1,2}[.,]\d+)`;
const PAIR = new RegExp(String.raw`(?<![\d.-])${DECIMAL}°?\s*N?[\s,;/]+[EO]?\s*${DECIMAL}`, 'i');
/** In a link from Google Maps this is the pin, while the pair after "@" is only the view. */
const PIN = /!3d([\d.]+)!4d([\d.]+)/;
const SEXAGESIMAL = /(\d{1,2})°\s*(\d{1,2}(?:[.,]\d+)?)['′’]\s*(?:(\d{1,2}(?:[.,]\d+)?)["″”“])?/g;

const number = (typed = '0') => Number(typed.replace(',', '.'));

function degreesIn(typed: string): number[] {
  const spelt = [...typed.matchAll(SEXAGESIMAL)];
  if (spelt.length > 0)
    return spelt.map(([, d, m, s]) => number(d) + number(m) / 60 + number(s) / 3600);
  const pair = PIN.exec(typed) ?? PAIR.exec(typed.replace(/%2C|&m?lon=/gi, ' '));
  return pair?.slice(1).map(number) ?? [];
}

/** Coordinates as a map shows them, or a link that holds them. Outside Germany, they are a slip. */
export function parsePosition(typed: string): string | undefined {
  const [north = 0, east = 0] = degreesIn(typed);
  if (north < 47 || north > 55.1 || east < 5.8 || east > 15.1) return undefined;
  return [north, east].map((degrees) => Number(degrees.toFixed(6))).join(', ');
}
