import { describe, expect, it } from 'vitest';
import { usableAddress } from '#domain/mail/addresses';
import { readCases } from './read-cases';
import { triageCase } from './triage-case';

const cases = Object.entries(readCases('mail/expected.json', {}));

const collapse = (text) => text.replace(/\s+/g, ' ');

async function answerFor(file) {
  const { mail, kind, stay, correspondent } = await triageCase(`mail/${file}`);
  return {
    fromAddress: mail.from.address,
    fromName: mail.from.name,
    replyTo: correspondent?.relayed
      ? correspondent.address || null
      : usableAddress(mail.replyTo?.address),
    subject: mail.subject,
    text: collapse(mail.text),
    attachments: mail.attachments.map(({ filename }) => filename),
    checkIn: stay?.checkIn,
    checkOut: stay?.checkOut,
    guests: stay?.guests,
    childAges: stay?.childAges,
    kind,
  };
}

describe.skipIf(cases.length === 0)('an incoming mail', () => {
  it.each(cases)(
    '%s is read as its answer says',
    async (file, { textIncludes = [], ...expected }) => {
      const answer = await answerFor(file);
      for (const part of textIncludes) expect(answer.text).toContain(collapse(part));
      const judged = { checkIn: null, ...expected };
      const given = Object.keys(judged).map((key) => [key, answer[key] ?? null]);
      expect(Object.fromEntries(given)).toEqual(judged);
    },
  );
});
