import { simpleParser } from 'mailparser';
import { AwsError } from '../aws/service';
import { jsonReply, textReply, type Reply, type Route } from '../http/exchange';
import type { Receive } from '../ses/receiving';
import type { Mailbox } from './mailbox';
import { mailboxPage, SCRIPT } from './page';

const SHOWN_ENTRIES = 100;
const POLICY =
  "default-src 'self'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";

const served = (type: string, body: Buffer | string): Reply => ({
  status: 200,
  headers: { 'content-type': type, 'content-security-policy': POLICY, 'cache-control': 'no-store' },
  body,
});

/** Everything under `/_mail`. */
export function mailboxRoutes(mailbox: Mailbox, receive: Receive): Route {
  return async ({ method, url, body }) => {
    const [, , page = '', id] = url.pathname.split('/');
    if (method === 'POST' && page === 'inbound') {
      return receive(body, url.searchParams.get('messageId') ?? undefined).then(
        jsonReply,
        (error: unknown) => {
          if (error instanceof AwsError) return jsonReply({ message: error.message }, error.status);
          throw error;
        },
      );
    }
    if (page === 'script.js') return served('text/javascript', SCRIPT);
    const entries = mailbox.entries();
    if (page === 'messages') return jsonReply(entries);
    if (page === '') {
      return served(
        'text/html; charset=utf-8',
        await mailboxPage(entries.slice(-SHOWN_ENTRIES).reverse()),
      );
    }
    const entry = entries.find((candidate) => candidate.id === id);
    if (page === 'html' && entry?.kind === 'mail') {
      const { html } = await simpleParser(Buffer.from(entry.raw, 'base64'));
      return served('text/html; charset=utf-8', html || '');
    }
    if (page !== 'raw' || entry?.kind !== 'mail') return textReply(404, 'Not found.');
    const reply = served('message/rfc822', Buffer.from(entry.raw, 'base64'));
    return {
      ...reply,
      headers: {
        ...reply.headers,
        'content-disposition': `attachment; filename="${entry.id}.eml"`,
      },
    };
  };
}
