import { fullName } from '#domain/contacts/full-name';
import { ALL } from '../../../data/rows';
import { queryRows } from '../../../shared/tables';
import type { Asking } from './asking';

const FIRST_SHOWN = 10;

/** Takes the latest, so that a pile of old ones cannot hide today's; lists the oldest first. */
export async function enquiries(asking: Asking) {
  const shown = Math.max(asking.enquiries ?? 0, FIRST_SHOWN);
  const [latest, settings] = await Promise.all([
    queryRows('Contact', {
      index: 'awaitingReply',
      key: ['listKey', ALL],
      descending: true,
      limit: shown + 1,
    }),
    asking.settings(),
  ]);
  return {
    waiting: latest
      .slice(0, shown)
      .reverse()
      .map((contact) => ({
        id: contact.id,
        name: fullName(contact),
        since: contact.awaitingReplySince ?? '',
      })),
    hasOlder: latest.length > shown,
    replyWithinHours: settings.stay.replyWithinHours,
  };
}
