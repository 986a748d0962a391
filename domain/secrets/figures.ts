const MONTH = String.raw`j[aä]n(?:uary?)?|feb(?:ruary?)?|m(?:ä|ae?)r(?:z|ch)?|apr(?:il)?|ma[iy]|ju[nl][iye]?|aug(?:ust)?|sep(?:t|tember)?|o[kc]t(?:ober)?|nov(?:ember)?|de[zc](?:ember)?`;
const SEASON = String.raw`\p{L}{0,10}(?:saison|ferien|urlaub|jahr)|fr(?:ü|ue)hling|sommer|herbst|winter|ostern|pfingsten|weihnachten|silvester`;
const YEAR = String.raw`20\d\d`;
const CURRENCY = String.raw`(?:€|&euro;|euro?\b)`;
const STREET = String.raw`str(?:\.|a(?:ß|ss)e)|weg|allee|platz|gasse|ring|damm|deich`;

const FIGURE = new RegExp(
  [
    String.raw`\b(?:${MONTH}|${SEASON})\.?(?: \d\d?(?:st|nd|rd|th)?,)?\s${YEAR}\b`,
    String.raw`\b\d\d?\. ?\d\d?\. ${YEAR}\b|\b\d\d?-\d\d?-${YEAR}\b`,
    String.raw`\b\d\d? ?- ?\d\d?\.? (?:${MONTH})\b(?: ${YEAR}\b)?`,
    // An ISO date, and an invoice's number.
    String.raw`(?<!\d)${YEAR}-(?:\d\d-\d\d|\d{4})(?!\d)`,
    String.raw`\b\d{1,5}(?:,-)?(?:[ \u00a0]|&nbsp;)?${CURRENCY}|(?<!\d[ \u00a0]?)${CURRENCY} ?\d{1,5}\b`,
    String.raw`\b[a-z]{2}\d\d(?: [a-z]{4})?(?: \d{4}){2,7}(?: \d{1,3}\b)?`,
    String.raw`(?:\+\d\d|\b0)(?:[ /()-]{0,3}\d){8,13}\b`,
    String.raw`(?:${STREET}) \d{1,3}[a-z]?\b(?:,?\s{1,3}\d{5}(?= \p{L}))?`,
  ].join('|'),
  'giu',
);

/** The longest figure, an IBAN, fits on either side. */
const REACH = 50;

/**
 * Whether these digits are a part of a date, an amount, an IBAN, a phone number or an address.
 * Masking cannot be undone, and there they tell no reader that they also open a door.
 */
export function isPartOfFigure(text: string, start: number, length: number): boolean {
  const from = Math.max(0, start - REACH);
  return [...text.slice(from, start + length + REACH).matchAll(FIGURE)].some(
    ({ index, 0: figure }) =>
      figure.length > length &&
      from + index <= start &&
      from + index + figure.length >= start + length,
  );
}
