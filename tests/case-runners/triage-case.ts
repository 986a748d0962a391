import { readFileSync } from 'node:fs';
import path from 'node:path';
import { berlinDay } from '#domain/days/berlin-time';
import { triageMail } from '#domain/inbox/triage';
import { VERDICT_NAMES } from '#domain/mail/incoming-mail';
import { readMail } from '#domain/mail/read-mail';
import { verdictsOf } from '../../local/ses/verdicts';

/** A mail under `$CASES_DIR`, as the product reads and sorts it on the day that it was written. */
export async function triageCase(name) {
  const raw = readFileSync(path.resolve(process.env.CASES_DIR ?? 'tests/cases', name));
  const mail = await readMail(raw);
  const receipt = verdictsOf(raw);
  const triage = triageMail(mail, {
    verdicts: Object.fromEntries(
      VERDICT_NAMES.map((check) => [check, receipt[`${check}Verdict`].status]),
    ),
    today: berlinDay(mail.date ?? new Date()),
    ownAddresses: mail.to.map((address) => address.toLowerCase()),
  });
  return { mail, ...triage };
}
