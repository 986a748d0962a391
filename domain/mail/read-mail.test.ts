import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { cutToBytes } from './plain-text';
import { readMail } from './read-mail';
import { triageMail } from '../inbox/triage';

const FROM = 'From: Erika Mustermann <erika@example.org>';
const mime = (headers, body = 'Moin', charset = 'utf8') =>
  iconv.encode(`${headers.join('\r\n')}\r\n\r\n${body}`, charset);
const triage = async (...parts) =>
  triageMail(await readMail(mime(...parts)), {
    verdicts: {},
    today: '2027-02-10',
    ownAddresses: ['info@example.org'],
  });

describe('reading a mail', () => {
  const words = 'Grüße aus „Köln“ für 95 €';

  it.each([
    ['utf-8', 'utf8'],
    ['windows-1252', 'win1252'],
    ['iso-8859-1', 'win1252'],
    ['us-ascii', 'win1252'],
    ['utf-8', 'win1252'],
    ['iso-8859-1', 'utf8'],
    ['', 'win1252'],
    ['no-such-charset', 'utf8'],
  ])('gives the same text when it is labelled %j and written in %s', async (label, charset) => {
    const type = `Content-Type: text/plain${label && `; charset=${label}`}`;
    const mail = await readMail(mime([FROM, `Subject: ${words}`, type], words, charset));
    expect(mail).toMatchObject({ subject: words, text: words, parsed: true });
  });

  it.each(['\uFEFF', '\r\n', 'From erika@example.org Wed Feb 10 10:00:00 2027\n'])(
    'skips a leading %j',
    async (lead) => {
      expect((await readMail(mime([lead + FROM]))).from.address).toBe('erika@example.org');
    },
  );

  it('keeps a name with an unquoted comma together', async () => {
    const { from } = await readMail(mime(['From: Mustermann, Erika <erika@example.org>']));
    expect(from).toEqual({ name: 'Mustermann, Erika', address: 'erika@example.org' });
  });

  it('takes the text of an HTML part whose plain twin is empty, and no script or style', async () => {
    const html =
      '<style>p{}</style><script>x()</script><table><tr><td>Anreise:</td><td>3.7.</td></tr></table><a href="https://a.example">Hier</a>';
    const body = `--b\r\nContent-Type: text/plain\r\n\r\n \r\n--b\r\nContent-Type: text/html\r\n\r\n${html}\r\n--b--`;
    const mail = await readMail(
      mime([FROM, 'Content-Type: multipart/alternative; boundary=b'], body),
    );
    expect(mail.text.replace(/\s+/g, ' ')).toBe('Anreise: 3.7. Hier');
    expect(mail.links).toEqual([{ href: 'https://a.example', text: 'Hier' }]);
  });

  it('takes folders and direction marks out of a file name', async () => {
    const disposition = 'Content-Disposition: attachment; filename="../../foto\u202Egpj.exe"';
    const { attachments } = await readMail(mime([FROM, 'Content-Type: image/png', disposition]));
    expect(attachments[0].filename).toBe('fotogpj.exe');
  });

  it('survives HTML nested 20,000 deep', async () => {
    const mail = await readMail(
      mime([FROM, 'Content-Type: text/html'], `Moin${'<div>'.repeat(20_000)}`),
    );
    expect(mail.text).toContain('Moin');
  });

  it('never throws, whatever the bytes', async () => {
    const piece = fc.constantFrom(
      FROM,
      'From: a:;',
      'To: <',
      '',
      '--b',
      '--b--',
      'Content-Type: multipart/mixed; boundary=b',
      'Content-Type: message/rfc822',
      'Content-Type: text/html; charset=utf-16',
      'Content-Transfer-Encoding: base64',
      'Date: nie',
      'Subject: =?x?B?=?=',
      '<a href="http://[">',
    );
    await fc.assert(
      fc.asyncProperty(fc.array(fc.oneof(piece, fc.string({ unit: 'binary' }))), async (lines) => {
        expect(['guest', 'auto', 'fraud']).toContain((await triage(lines, '')).kind);
      }),
      { seed: 1 },
    );
  });

  it('cuts an endless header, and still reads the fields and the body that follow', async () => {
    const mail = await readMail(mime([`Subject: ${'ü http://'.repeat(60_000)}`, FROM]));
    expect(mail).toMatchObject({ from: { address: 'erika@example.org' }, text: 'Moin' });
    expect(mail.subject).toMatch(/^ü http:.{3900,4000}$/);
  });

  it('gives up on a head of megabytes without throwing', async () => {
    const mail = await readMail(mime([FROM, ...Array(2000).fill(`X-A: ${'ü'.repeat(2000)}`)]));
    expect(mail.from.address).toBe('erika@example.org');
  });

  it('cuts a body between characters', () => {
    expect(cutToBytes('aä🐶', 6)).toBe('aä');
  });
});
