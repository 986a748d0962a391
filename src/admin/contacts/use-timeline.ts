import { useEffect, useRef, useState } from 'react';
import { useCommunications, type Communication } from '#api/contacts/contact';
import { useReadIds, useSetReadState } from '#api/contacts/read-state';
import { alerts } from '#ui/alerts';
import { describeError, useSession } from '#kit';

export const timeOf = (message: Communication): string => message.sentAt ?? message.createdAt;

// A logged time has no seconds, so within a minute the order of entry decides.
const sortKey = (message: Communication) => timeOf(message).slice(0, 16) + message.createdAt;
const newestFirst = (a: Communication, b: Communication) => sortKey(b).localeCompare(sortKey(a));

const isFromGuest = ({ direction, isAutomatic }: Communication) =>
  direction === 'INBOUND' && !isAutomatic;
const isOwnNote = ({ isPersonal, type, direction }: Communication) =>
  isPersonal || (type === 'NOTE' && direction !== 'INBOUND');

const reportFailure = (error: unknown) =>
  alerts.error(describeError('Fehler beim Ändern des Lesestatus', error));

/**
 * A contact's messages with this user's read state. Opening the page reads the messages that it
 * loaded, and only those: one that arrives later stays unread.
 */
export function useTimeline(contactId: string, canMark: boolean) {
  const query = useCommunications(contactId);
  const readIds = useReadIds(contactId, useSession().userId);
  const { mutateAsync: setReadState } = useSetReadState(contactId);
  const [newOnOpening, setNewOnOpening] = useState<readonly string[]>([]);

  const messages = [...(query.data ?? [])].sort(newestFirst);
  const read = new Set(readIds.data);
  const unreadIds = messages
    .filter(({ id, direction }) => direction === 'INBOUND' && !read.has(id))
    .map(({ id }) => id);

  const opened = useRef(false);
  const ready =
    canMark && query.isSuccess && query.isFetchedAfterMount && readIds.isFetchedAfterMount;
  useEffect(() => {
    if (!ready || opened.current) return;
    opened.current = true;
    if (readIds.isSuccess) setNewOnOpening(unreadIds);
    setReadState({ communicationIds: unreadIds, read: true }).catch(reportFailure);
  }, [ready, readIds.isSuccess, unreadIds, setReadState]);

  const history = messages.filter(({ isPersonal }) => !isPersonal);
  const lastMessage = history.find(isFromGuest);

  return {
    query,
    lastMessage,
    /** The guest's last message, then all others, the newest first. */
    entries: lastMessage
      ? [lastMessage, ...history.filter((entry) => entry !== lastMessage)]
      : history,
    notes: messages.filter(isOwnNote),
    unreadIds: readIds.isPending ? [] : unreadIds,
    newOnOpening,
    setRead(id: string, read: boolean) {
      setReadState({ communicationIds: [id], read }).catch(reportFailure);
    },
  };
}

export type Timeline = ReturnType<typeof useTimeline>;
