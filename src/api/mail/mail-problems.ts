import { useQuery } from '@tanstack/react-query';
import { keysOf } from '#domain/keys-of';
import { MAIL_PROBLEM_LABELS, type MailProblem } from '#domain/mail/mail-values';
import { staff } from '../client';
import { fetchOutboxEntry } from './outbox';

const FIELDS = ['id', 'contactId', 'subject', 'emailFrom', 'emailTo', 'contact.email'] as const;

async function fetchMailsWith(problem: MailProblem) {
  const mails = await staff.all(({ models }, page) =>
    models.ContactCommunication.mailsByProblem(
      { mailProblem: problem },
      { ...page, sortDirection: 'DESC', selectionSet: FIELDS },
    ),
  );
  return Promise.all(
    mails.map(async ({ contact, ...mail }) => {
      const cameBack = problem === 'UNDELIVERED';
      const address = (contact as typeof contact | null)?.email;
      return {
        ...mail,
        problem,
        entry: cameBack ? await fetchOutboxEntry(mail.id) : null,
        correctedTo: cameBack && address && address !== mail.emailTo ? address : undefined,
      };
    }),
  );
}

export type ProblemMail = Awaited<ReturnType<typeof fetchMailsWith>>[number];

async function fetchMailProblems(): Promise<ProblemMail[]> {
  const mails = await Promise.all(keysOf(MAIL_PROBLEM_LABELS).map(fetchMailsWith));
  return mails.flat();
}

/** The mails that came back or could not be read, until that is mended or dismissed. */
export const useMailProblems = () =>
  useQuery({ queryKey: ['mail-problems'], queryFn: fetchMailProblems, refetchInterval: 60_000 });
