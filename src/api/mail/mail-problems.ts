import { useQuery } from '@tanstack/react-query';
import { keysOf } from '#domain/keys-of';
import { MAIL_PROBLEM_LABELS } from '#domain/mail/mail-values';
import { staff } from '../client';

const SHOWN_FOR_MS = 7 * 86_400_000;

async function fetchMailProblems() {
  const mailProblemAt = { ge: new Date(Date.now() - SHOWN_FOR_MS).toISOString() };
  const lists = await Promise.all(
    keysOf(MAIL_PROBLEM_LABELS).map(async (problem) => {
      const { data } = await staff.page(({ models }) =>
        models.ContactCommunication.mailsByProblem(
          { mailProblem: problem, mailProblemAt },
          {
            limit: 10,
            sortDirection: 'DESC',
            selectionSet: ['id', 'contactId', 'subject', 'emailFrom', 'emailTo'],
          },
        ),
      );
      return data.map((mail) => ({ ...mail, problem }));
    }),
  );
  return lists.flat();
}

/** The last week's mails that came back or could not be read. */
export const useMailProblems = () =>
  useQuery({ queryKey: ['mail-problems'], queryFn: fetchMailProblems, refetchInterval: 60_000 });
