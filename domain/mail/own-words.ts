const MAX_CHARACTERS = 20_000;

const SEPARATOR =
  /^(?:[-_ ]{2,40})?(?:urspr(?:ü|ue)ngliche (?:nachricht|mitteilung|daten)|original[- ]?(?:message|nachricht|e-?mail)|weitergeleitete nachricht|forwarded message|anfang der weitergeleiteten (?:nachricht|e-mail)|begin forwarded message|(?:oorspronkelijk|doorgestuurd) bericht|weitergeleitete e-?mail)(?:[-_: ]{0,40})$/i;
const ATTRIBUTION =
  /^(?:(?:am|on|op|le) .{0,80}\d.{0,160}\b(?:schrieb|wrote|schreef|a écrit|geschrieben)\b.{0,160}|.{0,160}\b(?:schrieb am|wrote on|hat am) .{0,40}\d.{0,80}|.{0,160}@.{0,80}\b(?:schrieb|wrote)|zitat von .{0,160}|quoting .{0,160}): ?$/i;
const HEADER_FIELD =
  /^\*?(von|from|van|gesendet|sent|datum|date|an|to|cc|betreff|subject) ?:\*? ?(.*)/i;

/** Outlook and the web mailers quote below a block of header lines, with no `>`. */
function beginsHeaderBlock(lines: string[], index: number): boolean {
  if (!HEADER_FIELD.test(lines[index] ?? '')) return false;
  const block = lines.slice(index, index + 8).flatMap((line) => {
    const [, name, value = ''] = HEADER_FIELD.exec(line) ?? [];
    return name ? [{ name: name.toLowerCase(), value }] : [];
  });
  const has = (names: RegExp) => block.some(({ name }) => names.test(name));
  // A form writes "Von: 03.07.2027" or "Von: Name" too, but names no recipient and no time sent.
  const hasSender = block.some(
    ({ name, value }) => /^(von|from|van)$/.test(name) && !/^\d/.test(value),
  );
  return (
    hasSender && (has(/^(gesendet|sent)$/) || (has(/^(an|to)$/) && has(/^(betreff|subject)$/)))
  );
}

/** How many lines "Am … schrieb …:" takes at `index`; mail programs wrap it. */
function attributionLength(lines: string[], index: number): number {
  const [first = '', second = ''] = lines.slice(index, index + 2);
  if (ATTRIBUTION.test(first)) return 1;
  return /^(?:am|on|op) /i.test(first) &&
    !ATTRIBUTION.test(second) &&
    ATTRIBUTION.test(`${first} ${second}`)
    ? 2
    : 0;
}

/** Parts a text into what its sender wrote and what they quote or forward. */
export function splitQuoted(text: string): { own: string; quoted: string } {
  const lines = text
    .slice(0, MAX_CHARACTERS)
    .split('\n')
    .map((line) => line.trim());
  const own: string[] = [];
  const quoted: string[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? '';
    const attribution = line.startsWith('>') ? 0 : attributionLength(lines, index);
    const marked = () =>
      lines
        .slice(index + attribution)
        .find(Boolean)
        ?.startsWith('>');
    if (line.startsWith('>')) {
      quoted.push(line.replace(/^[> ]+/, ''));
    } else if (attribution && marked()) {
      // The answer may follow below the marked lines.
      index += attribution - 1;
    } else if (attribution || SEPARATOR.test(line) || beginsHeaderBlock(lines, index)) {
      quoted.push(...lines.slice(index).map((rest) => rest.replace(/^[> ]+/, '')));
      break;
    } else {
      own.push(line);
    }
  }
  return { own: own.join('\n').trim(), quoted: quoted.join('\n').trim() };
}
