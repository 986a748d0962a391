import { SENDER_NAME } from '../mail/sender-name';
import { guestPagePath } from '../offers/guest-stage';
import type { Signature } from './signature';

// Mail programs know neither style sheets nor variables, so the site's colours are repeated here.
const COLOUR = {
  sea: '#16405a',
  sand: '#fbf7ef',
  rule: '#e7dac1',
  brick: '#a8412a',
  text: '#1d2d36',
  muted: '#52616a',
};
const BODY_FONT = "font-family:-apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif";

const escape = (text: string) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

const link = (href: string, label: string, colour = COLOUR.sea) =>
  `<a href="${escape(href)}" style="color:${colour}">${escape(label)}</a>`;

const paragraph = (lines: readonly string[], style = '') =>
  `<p style="margin:0 0 16px;${style}">${lines.join('<br>')}</p>`;

/** A table, since Outlook gives a link no padding. */
const button = (href: string, label: string) =>
  `<table role="presentation" cellpadding="0" cellspacing="0" style="margin:0 0 20px"><tr>` +
  `<td style="background:${COLOUR.brick};border-radius:6px;mso-padding-alt:12px 24px">` +
  `<a href="${escape(href)}" style="display:inline-block;padding:12px 24px;color:#ffffff;font-weight:600;text-decoration:none">${escape(label)}</a>` +
  `</td></tr></table>`;

/** Only our own addresses become links: a mail may repeat what a stranger typed, such as a name. */
function withOwnLinks(line: string, site: string): string {
  const words = line.split(/(\s+)/).map((word) => {
    const address = word.replace(/[.,;:!?)]{1,3}$/, '');
    const isOwn = address === site || address.startsWith(`${site}/`);
    return isOwn ? link(address, address) + escape(word.slice(address.length)) : escape(word);
  });
  return words.join('');
}

const FACT = /^([^:]{1,80}:) (.+)$/;

/** Several lines of "Anreise: …" are what a guest looks for again, so they get a box. */
function textBlock(lines: readonly string[], site: string): string {
  if (lines.filter((line) => FACT.test(line)).length < 2)
    return paragraph(lines.map((line) => withOwnLinks(line, site)));
  const rows = lines.map((line) => {
    const [, label, value = line] = FACT.exec(line) ?? [];
    const lead = label ? `<span style="color:${COLOUR.muted}">${escape(label)}</span> ` : '';
    return `<div style="padding:3px 0">${lead}<strong style="font-weight:600">${withOwnLinks(value, site)}</strong></div>`;
  });
  return `<div style="margin:0 0 16px;padding:10px 14px;background:${COLOUR.sand};border-radius:6px;font-size:15px">${rows.join('')}</div>`;
}

function block(text: string, site: string, linkLabel: string): string {
  const lines = text.split('\n').map((typed) => typed.trim());
  const at = lines.findIndex(
    (line) => line.startsWith(site + guestPagePath('')) && !/\s/.test(line),
  );
  if (at < 0) return textBlock(lines, site);
  const [before, after] = [lines.slice(0, at), lines.slice(at + 1)];
  return [
    before.length > 0 ? textBlock(before, site) : '',
    button(lines[at] ?? '', linkLabel),
    after.length > 0 ? textBlock(after, site) : '',
  ].join('');
}

function footer({ name, address, phone, email, site }: Signature): string {
  const lines = [
    `<strong>${escape(name)}</strong>`,
    address && escape(address),
    phone && `Telefon ${escape(phone)}`,
    email && link(`mailto:${email}`, email, COLOUR.muted),
    link(site, site.replace(/^https?:\/\//, ''), COLOUR.muted),
  ];
  const style = `margin:24px 0 0;padding-top:16px;border-top:1px solid ${COLOUR.rule};color:${COLOUR.muted};font-size:14px`;
  return paragraph(lines.filter(Boolean), style);
}

interface Words {
  subject: string;
  text: string;
  /** For the button that a guest's link on a line of its own becomes. */
  linkLabel?: string;
}

/** The same words as the text part, with no picture and nothing that is fetched or tracked. */
export function mailHtml({ subject, text, linkLabel }: Words, signature: Signature): string {
  const blocks = text
    .trim()
    .split(/\r?\n(?:[ \t]*\r?\n)+/)
    .map((lines) => block(lines, signature.site, linkLabel ?? 'Zur Gästeseite'));
  return `<!doctype html>
<html lang="de">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title>${escape(subject)}</title></head>
<body style="margin:0;padding:0;background:${COLOUR.sand}">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" style="background:${COLOUR.sand}"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" style="max-width:600px;table-layout:fixed;background:#ffffff;border:1px solid ${COLOUR.rule};border-radius:8px">
<tr><td style="padding:18px 24px;background:${COLOUR.sea};border-radius:7px 7px 0 0;color:#ffffff;font-family:Georgia,serif;font-size:24px">${escape(SENDER_NAME)}</td></tr>
<tr><td style="padding:24px;color:${COLOUR.text};${BODY_FONT};font-size:16px;line-height:1.5;overflow-wrap:break-word">
${blocks.join('\n')}
${footer(signature)}
</td></tr>
</table>
</td></tr></table>
</body>
</html>`;
}
