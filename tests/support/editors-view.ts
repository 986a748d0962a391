import { simpleParser } from 'mailparser';
import { jsonList } from '#domain/json-list';

/** A mail's parts are encoded, and may be mails themselves. */
async function decoded(bytes: Buffer): Promise<string> {
  const { text, html, subject, attachments } = await simpleParser(bytes);
  const inner = await Promise.all(attachments.map(({ content }) => decoded(content)));
  return [bytes.toString(), subject, text, html, ...inner].join('\n');
}

/** Every record of every model that an editor may list, and every file of a mail that they get. */
export async function everythingAnEditorReads({ editor, documents }): Promise<string[]> {
  const texts = [];
  for (const operation of documents.operations.keys()) {
    if (!operation.startsWith('list') || (await editor.attempt(operation)).errors.length) continue;
    for (const row of await editor.list(operation)) {
      texts.push(`${operation} ${JSON.stringify(row)}`);
      if (!('attachments' in row)) continue;
      for (const attachment of [null, ...jsonList(row.attachments).keys()]) {
        const { data: url } = await editor.attempt('getMailFileUrl', { id: row.id, attachment });
        if (url) texts.push(await decoded(Buffer.from(await (await fetch(url)).arrayBuffer())));
      }
    }
  }
  return texts;
}

/** Where any of the secrets shows, however it is wrapped or spelt. */
export function leaks(texts: string[], secrets: string[]): string[] {
  const unwrapped = texts.map((text) => text.replace(/\\n|[\n>]\s*|<wbr>/g, '').toLowerCase());
  // A short code may by chance be a part of an id.
  const pattern = new RegExp(
    `(?<![\\da-f]|[\\da-f]{4}-)(?:${secrets.join('|')})(?![\\d])|${secrets.filter((s) => s.length > 8).join('|')}`,
    'i',
  );
  return unwrapped.filter((text) => pattern.test(text));
}
