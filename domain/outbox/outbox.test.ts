import { describe, expect, it } from 'vitest';
import { DEFAULT_SETTINGS } from '../settings/public-settings';
import { attachmentProblem } from './attachments';
import { mailboxOf } from './daily-caps';
import { mailFailure } from './failures';
import { mailHtml } from './mail-html';
import { signatureFrom, signatureText } from './signature';

it.each([
  [{ status: 400, name: 'MessageRejected' }, 'WAITING'],
  [{ status: 429, name: 'TooManyRequestsException' }, 'WAITING'],
  [{ status: 403, name: 'AccessDeniedException' }, 'WAITING'],
  [{ code: 'ECONNREFUSED' }, 'WAITING'],
  [{ code: 'EAI_AGAIN' }, 'WAITING'],
  [{ status: 400, name: 'BadRequestException' }, 'FAILED'],
  [{ status: 500 }, 'UNKNOWN'],
  [{ status: 503 }, 'UNKNOWN'],
  [{ status: 200, name: 'SyntaxError' }, 'UNKNOWN'],
  [{ code: 'ECONNRESET' }, 'UNKNOWN'],
  [{ name: 'AbortError' }, 'UNKNOWN'],
])('after the failure %j a mail is %s', (failure, state) => {
  expect(mailFailure(failure)).toEqual({ state, problem: expect.stringMatching(/\.|\?/) });
});

it.each([
  ['Erika+1@Example.org', 'erika@example.org'],
  ['e.rika@example.org', 'e.rika@example.org'],
  ['e.ri.ka+x@googlemail.com', 'erika@gmail.com'],
])('%s counts towards the cap of %s', (address, mailbox) => {
  expect(mailboxOf(address)).toBe(mailbox);
});

const MB = 1024 * 1024;
const file = (name, size = 1) => ({ name, size });

it.each([
  [[file('Anfahrt.pdf', 4 * MB), file('Foto.jpg', 6 * MB)], /^none$/],
  [[file('Anfahrt.pdf', 4 * MB), file('Foto.jpg', 6 * MB + 1)], /10 MB/],
  [Array(6).fill(file('a.txt')), /Mehr als 5/],
  [[file('leer.txt', 0)], /leer/],
  [[file('Rechnung.pdf.EXE')], /Programm/],
])('judges the attachments %j', (files, problem) => {
  expect(attachmentProblem(files) ?? 'none').toMatch(problem);
});

describe('a mail to a guest', () => {
  const SITE = 'https://koje.example';
  const hosts = { ...DEFAULT_SETTINGS.hosts, names: 'Mia & Max', city: 'Siel', phone: '0123' };
  const signature = signatureFrom(hosts, SITE);
  const html = (text) => mailHtml({ subject: '</title>', text, linkLabel: 'Ansehen' }, signature);
  const links = (text) =>
    [...html(text).matchAll(/<a href="([^"]*)"[^>]*>([^<]*)/g)]
      .slice(0, -1)
      .map(([, ...parts]) => parts);

  it('ends with as much of a signature as the hosts have filled in', () => {
    expect(signatureText(signature)).toBe(
      `-- \nFerienwohnung Lüttje Koje · Mia & Max\nSiel\nTelefon 0123\n${SITE}`,
    );
  });

  it.each([
    [`Hier:\n${SITE}/gast/abc`, [[`${SITE}/gast/abc`, 'Ansehen']]],
    [`Siehe ${SITE}/preise.`, [[`${SITE}/preise`, `${SITE}/preise`]]],
    ['Moin https://fremd.example/gast/abc', []],
    [`${SITE}.fremd.example/gast/abc`, []],
    [`${SITE}@fremd.example/`, []],
  ])('links in %j only to our own site', (text, expected) => {
    expect(links(text)).toEqual(expected);
  });

  it('keeps what people typed as text', () => {
    const page = html(`Moin <img src=x>,\n\n${SITE}/gast/"onclick="x`);
    expect(page).toContain('Moin &#60;img src=x&#62;,');
    expect(html('<img>: <img>\nGäste: 2')).not.toContain('<img');
    expect(page).not.toMatch(/<img|"onclick|<\/title><\/title>/);
  });
});
