import { useQuery } from '@tanstack/react-query';
import { deliveryWarning } from '#domain/outbox/delivery';
import { ApiError } from '../api-error';
import { staff, type Row } from '../client';
import { useWrite } from '../use-write';

export type OutboxEntry = Row<'OutboxEntry'>;

const REFRESH_MS = 60_000;

const fetchOutboxEntry = (id: string): Promise<OutboxEntry | null> =>
  staff.find(({ models }) => models.OutboxEntry.get({ id }));

export const useOutboxEntry = (id: string) =>
  useQuery({
    queryKey: ['outbox-entry', id],
    queryFn: () => fetchOutboxEntry(id),
    refetchInterval: REFRESH_MS,
  });

/** What the hosts were told about a contact, newest first. */
export const useNoticesAbout = (contactId: string) =>
  useQuery({
    queryKey: ['notices', contactId],
    queryFn: (): Promise<OutboxEntry[]> =>
      staff.all(({ models }, page) =>
        models.OutboxEntry.outboxByContact({ contactId }, { ...page, sortDirection: 'DESC' }),
      ),
    select: (entries) => entries.filter(({ kind }) => kind === 'NOTICE'),
    refetchInterval: REFRESH_MS,
  });

async function resend(id: string): Promise<void> {
  const delivery = await staff.call(({ mutations }) => mutations.resendMail({ id }));
  const warning = deliveryWarning(delivery, 'die Nachricht');
  if (warning) throw new ApiError('FAILED', warning);
}

export const useResendMail = () => useWrite(resend);

export const useDismissMailProblem = () =>
  useWrite((id: string) => staff.call(({ mutations }) => mutations.dismissMailProblem({ id })));
