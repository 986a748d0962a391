import { berlinDay, berlinInstant } from '#domain/days/berlin-time';
import { addDays } from '#domain/days/day';
import { Refusal } from '#domain/refusal';
import type { GuestFile } from '../../shared/guest/guest-file';
import { countUp } from '../../shared/tables';

/** Counts a request of this kind, and refuses those beyond `most` for one booking and day. */
export async function limitPerDay(what: string, most: number, { booking, now }: GuestFile) {
  const today = berlinDay(now);
  const purgeAt = berlinInstant(addDays(today, 2), '00:00');
  if ((await countUp(`${what}/${booking.id}/${today}`, purgeAt)) <= most) return;
  throw new Refusal(
    'LIMIT',
    'Für heute sind das zu viele Änderungen. Bitte sprechen Sie uns direkt an.',
  );
}
