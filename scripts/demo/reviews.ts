import { berlinDay } from '#domain/days/berlin-time';
import { addDays } from '#domain/days/day';
import { PAGE_OPEN_DAYS_AFTER_DEPARTURE } from '#domain/offers/offer-values';
import type { Demo } from '.';

export const order = 70;

/** For the latest stays, the oldest first. */
const REVIEWS = [
  {
    name: 'Petra Portalgast',
    rating: 5,
    text: 'Erfundenes Beispiel: Morgens Schafe vor dem Fenster, abends Tee mit Kluntje. So gut haben wir lange nicht geschlafen.',
    hosts: { isPublished: true },
  },
  {
    name: 'Familie Fantasie',
    rating: 4,
    text: 'Erfundenes Beispiel: Klein, sauber und mit allem, was man braucht. Nur ein zweites scharfes Messer hat uns gefehlt.',
    hosts: { isPublished: true, answer: 'Danke für den Hinweis! Es liegt jetzt in der Schublade.' },
  },
  {
    name: 'Bernd Beispielgast',
    rating: 5,
    text: 'Erfundenes Beispiel: Mit dem Rad nach Greetsiel und mit Rückenwind zurück. Wir kommen wieder.',
    hosts: { isPublished: true },
  },
  {
    name: 'Nele Niemand',
    rating: 5,
    text: 'Erfundenes Beispiel: Das Frühstück stand pünktlich vor der Tür. Herzlichen Dank!',
  },
];

/** Three published reviews, and one that waits in "Heute". */
export default async function addReviews({ admin, visitor }: Demo): Promise<void> {
  const since = addDays(berlinDay(new Date()), -PAGE_OPEN_DAYS_AFTER_DEPARTURE);
  const { items } = await admin.call<{ items: { id: string }[] }>(
    'bookingsByStatus',
    { status: 'COMPLETED', checkOutDate: { gt: since } },
    'items { id }',
  );
  for (const [index, { hosts, ...words }] of REVIEWS.entries()) {
    const id = items[index]?.id;
    if (!id) return;
    const { token } = await admin.call<{ token: string }>('saveGuestLink', {
      input: { bookingId: id, action: 'CREATE' },
    });
    await visitor.call('saveGuestReview', { input: { ...words, token, mayPublish: true } });
    if (!hosts) continue;
    const { wordingId } = await admin.call<{ wordingId: string }>('getReview', { id });
    await admin.call('moderateReview', { input: { ...hosts, id, wordingId } });
  }
}
