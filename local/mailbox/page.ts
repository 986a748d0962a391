import { simpleParser } from 'mailparser';
import { escapeMarkup } from '../http/markup';
import type { Entry } from './mailbox';

const STYLE = `
  body { font: 1rem/1.5 system-ui, sans-serif; max-width: 50rem; margin: 0 auto; padding: 1rem; color: #1c2b36 }
  article, label { display: block; border: 1px solid #c5ced6; border-radius: .5rem; padding: 1rem; margin: 1rem 0 }
  label { border-style: dashed }
  input { display: block; max-width: 100% }
  h2 { font-size: 1.1rem; margin: 0 }
  small { color: #4d5c68 }
  pre { font: inherit; white-space: pre-wrap; margin-bottom: 0 }
  article { overflow-wrap: anywhere }`;

export const SCRIPT = `
  async function deliver(files) {
    const lines = [];
    for (const file of files) {
      const answer = await fetch('/_mail/inbound', { method: 'POST', body: file });
      const { processed, message } = await answer.json();
      lines.push(file.name + ': ' + (processed ? 'delivered' : message ?? 'the function failed'));
      document.querySelector('output').textContent = lines.join(', ');
    }
  }
  document.querySelector('input').onchange = (event) => deliver([...event.target.files]);
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => {
    event.preventDefault();
    deliver([...event.dataTransfer.files]);
  };`;

/** Links to this machine, such as a guest's page, can be followed. */
const withLinks = (text: string) =>
  text
    .split(/(http:\/\/localhost:\d+[\w/?=&%#-]*)/)
    .map(escapeMarkup)
    .map((part, index) => (index % 2 ? `<a href="${part}">${part}</a>` : part))
    .join('');

function card(title: string, facts: string[], text: string, link = ''): string {
  const line = escapeMarkup(facts.filter(Boolean).join(' · '));
  return `<article><h2>${escapeMarkup(title)}</h2><small>${line} ${link}</small><pre>${withLinks(text)}</pre></article>`;
}

async function cardOf(entry: Entry): Promise<string> {
  const time = `${entry.sentAt.slice(0, 19).replace('T', ' ')} UTC`;
  if (entry.kind === 'push') {
    return card(
      entry.title ?? '',
      [time, `push, priority ${entry.priority ?? 3}`],
      entry.message ?? '',
    );
  }
  const mail = await simpleParser(Buffer.from(entry.raw, 'base64'));
  const facts = [
    time,
    `from ${mail.from?.text} to ${entry.recipients.join(', ')}`,
    ...mail.attachments.map(({ filename = 'attachment' }) => filename),
  ];
  const linkTo = (page: string, label: string) =>
    `· <a href="/_mail/${page}/${escapeMarkup(entry.id)}">${label}</a> `;
  const link = linkTo('raw', 'Download') + (mail.html ? linkTo('html', 'HTML') : '');
  return card(mail.subject ?? '', facts, mail.text ?? '', link);
}

export async function mailboxPage(entries: Entry[]): Promise<string> {
  const cards = await Promise.all(entries.map(cardOf));
  return `<!doctype html><html lang="en"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="icon" href="data:,"><title>Local mailbox</title><style>${STYLE}</style>
    <main><h1>Local mailbox</h1>
    <p>The latest mails and notifications that the backend would have sent. None has left this machine.</p>
    <label>To receive a mail, drop an .eml file on this page or choose one.
      <input type="file" accept=".eml,message/rfc822" multiple></label><output></output>
    ${cards.join('') || '<p>Nothing has been sent yet.</p>'}</main>
    <script src="/_mail/script.js"></script></html>`;
}
