import { triageMail } from '#domain/inbox/triage';
import { readMail } from '#domain/mail/read-mail';
import { splitName } from '#domain/mail/sender-name';

/** Three sizes, since a cut at 20 kB would hide what grows too fast below it. */
const SIZES = [2_400, 24_000, 240_000];
const MAX_RATIO = 25;
/** Shorter times are mostly noise, and count as this. */
const FLOOR_MS = 4;

const FROM = 'From: a@example.org\n';
const HTML = `${FROM}Content-Type: text/html; charset=utf-8\n\n`;

const PARTS = `${FROM}Content-Type: multipart/mixed; boundary=b\n\n`;

const PLACES: Record<string, (filler: string) => string> = {
  subject: (filler) => `${FROM}Subject: ${filler}\n\nMoin`,
  name: (filler) => `From: "${filler}" <a@example.org>\n\nMoin`,
  address: (filler) => `From: a@${filler}\nReply-To: ${filler}\n\nMoin`,
  recipients: (filler) => `${FROM}To: ${filler}\nReferences: ${filler}\n\nMoin`,
  'other headers': (filler) => `${FROM}Date: ${filler}\nContent-Type: ${filler}\n\nMoin`,
  'file name': (filler) =>
    `${PARTS}--b\nContent-Disposition: attachment; filename="${filler}"\n\nMoin\n--b--`,
  'both bodies': (filler) =>
    `${PARTS}--b\n\n${filler}x\n--b\nContent-Type: text/html\n\n${filler}y\n--b--`,
  text: (filler) => `${FROM}Subject: AW: Juli\n\nVom 3. bis 10. Juli ${filler}.`,
  forward: (filler) => `${FROM}Subject: WG: Juli\n\n> Von: ${filler}@\n> ${filler}`,
  bounce: (filler) => `From: mailer-daemon@example.org\nSubject: failure notice\n\n${filler}`,
  HTML: (filler) => `${HTML}${filler}`,
  'nested quotes': (filler) => `${HTML}${'<blockquote>'.repeat(90)}<pre>${filler}`,
  link: (filler) => `${HTML}<a href="http://${filler}">www.${filler}</a>`,
};

/** Each begins something that a pattern or a parser looks for, and never finishes it. */
const FILLERS = [
  ...[
    'http://',
    'a',
    'a.',
    'a@',
    'a@b.de,',
    '1',
    '1. ',
    '3.7. bis ',
    '2 Kinder (3, ',
    'Sie zahlen ',
  ],
  ...[
    ' ',
    '\n',
    ' \n>',
    '(',
    '"',
    '-',
    '<',
    '<b>',
    '<b></i>',
    '<a href=x>',
    '<blockquote>a',
    '<ol><li>a',
  ],
  ...['=?utf-8?q?a?= ', '\u0301\u0316', '\uFF9E\u0301', 'a\n', 'ich und ', 'zwei Erwachsene, '],
];

async function millisecondsFor(raw: Buffer): Promise<number> {
  const start = performance.now();
  const mail = await readMail(raw);
  const arrival = { verdicts: {}, today: '2027-02-01', ownAddresses: ['a@example.org'] };
  splitName(triageMail(mail, arrival).correspondent ?? mail.from);
  return Math.max(FLOOR_MS, performance.now() - start);
}

async function measure(place: (filler: string) => string, filler: string) {
  const times: number[] = [];
  for (const size of SIZES) {
    const raw = Buffer.from(place(filler.repeat(size / Buffer.byteLength(filler))));
    const first = await millisecondsFor(raw);
    // A pause of the machine must not pass for growth.
    const suspect = first > 10 * (times.at(-1) ?? Infinity);
    times.push(suspect ? Math.min(first, await millisecondsFor(raw)) : first);
  }
  const ratios = times.map((time, index) => time / (times[index - 1] ?? time));
  return { filler, ratio: Math.max(...ratios), longest: Math.max(...times) };
}

/** Reading and sorting a mail must grow no faster than any part of it. Gives the parts that do. */
export async function timeHostileMails(): Promise<string[]> {
  console.log(`Hostile mail: the worst of ${FILLERS.length} fillers, up to 240 kB in each place`);
  const failures = [];
  for (const [name, place] of Object.entries(PLACES)) {
    const results = [];
    for (const filler of FILLERS) results.push(await measure(place, filler));
    const worst = results.reduce((a, b) => (b.ratio > a.ratio ? b : a));
    const longest = Math.max(...results.map((result) => result.longest));
    console.log(
      `${name}: at most ${longest.toFixed(0)} ms, and ${worst.ratio.toFixed(1)}× a tenth (${JSON.stringify(worst.filler)})`,
    );
    if (worst.ratio > MAX_RATIO) failures.push(`The time grows faster than the ${name}.`);
  }
  return failures;
}
