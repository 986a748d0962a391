import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { berlinDay } from '#domain/days/berlin-time';
import { triageMail } from '#domain/inbox/triage';
import { VERDICT_NAMES } from '#domain/mail/incoming-mail';
import { readMail } from '#domain/mail/read-mail';
import { verdictsOf } from '../../local/ses/verdicts';
import { readCases } from './read-cases';

const folder = path.resolve(process.env.CASES_DIR ?? 'tests/cases', 'mail');
const cases = Object.entries(readCases('mail/expected.json', {}));

const collapse = (text) => text.replace(/\s+/g, ' ');

async function answerFor(raw) {
  const mail = await readMail(raw);
  const receipt = verdictsOf(raw);
  const { kind, stay } = triageMail(mail, {
    verdicts: Object.fromEntries(
      VERDICT_NAMES.map((name) => [name, receipt[`${name}Verdict`].status]),
    ),
    today: berlinDay(mail.date ?? new Date()),
    ownAddresses: mail.to.map((address) => address.toLowerCase()),
  });
  return {
    fromAddress: mail.from.address,
    fromName: mail.from.name,
    replyTo: mail.replyTo?.address,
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
      const answer = await answerFor(readFileSync(path.join(folder, file)));
      for (const part of textIncludes) expect(answer.text).toContain(collapse(part));
      const judged = { checkIn: null, ...expected };
      const given = Object.keys(judged).map((key) => [key, answer[key] ?? null]);
      expect(Object.fromEntries(given)).toEqual(judged);
    },
  );
});
