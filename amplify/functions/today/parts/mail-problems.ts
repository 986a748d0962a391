import { keysOf } from '#domain/keys-of';
import { MAIL_PROBLEM_LABELS, type MailProblem } from '#domain/mail/mail-values';
import { getRows, queryRows } from '../../../shared/tables';

async function mailsWith(problem: MailProblem) {
  const mails = await queryRows('ContactCommunication', {
    index: 'byMailProblem',
    key: ['mailProblem', problem],
    descending: true,
  });
  const cameBack = problem === 'UNDELIVERED' ? mails : [];
  const mailIds = cameBack.map(({ id }) => id);
  const contactIds = cameBack.flatMap(({ contactId }) => contactId ?? []);
  const [entries, contacts] = await Promise.all([
    getRows('OutboxEntry', mailIds),
    getRows('Contact', contactIds),
  ]);
  return mails.map(({ id, contactId, subject, emailFrom, emailTo }) => {
    const address = contacts.find((contact) => contact.id === contactId)?.email;
    const correctedTo = address && address !== emailTo ? address : undefined;
    const entry = entries.find((sent) => sent.id === id);
    return { id, contactId, subject, emailFrom, emailTo, problem, entry, correctedTo };
  });
}

/** The mails that came back or could not be read, until that is mended or dismissed. */
export async function mailProblems() {
  const mails = await Promise.all(keysOf(MAIL_PROBLEM_LABELS).map(mailsWith));
  // With the address put right and nothing that could be sent again, nothing is left to do.
  return mails.flat().filter(({ correctedTo, entry }) => !correctedTo || entry?.canResend);
}
