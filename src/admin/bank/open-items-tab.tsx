import { Banknote, Coins, Landmark, Undo2 } from 'lucide-react';
import { openItemsOf, type OpenItem } from '#domain/bookings/open-items';
import type { Day } from '#domain/days/day';
import { formatStay } from '#domain/days/format-day';
import { formatCents, sum } from '#domain/money/cents';
import { stayOf, type BookedStay } from '#domain/stays/booked-stay';
import { useUnsettledStays } from '#api/bank/stay-accounts';
import { Empty, Panel, QueryFrame, RowList, TodayRow, useCurrentDay, type Tone } from '#kit';
import { bookingPath } from '../bookings/booking-columns';
import { dueHint } from '../bookings/payments/due-hint';
import { guestName } from './stay-title';

type Item = OpenItem & { guest: string; booking: BookedStay & { id: string } };

const ICONS = { GUEST: Banknote, PAYOUT: Landmark, RESORT_TAX: Coins, REFUND: Undo2 };

const GROUPS: { title: string; tone: Tone; holds: (item: Item, today: Day) => boolean }[] = [
  { title: 'Zu erstatten', tone: 'warning', holds: ({ kind }) => kind === 'REFUND' },
  { title: 'Fällig', tone: 'danger', holds: ({ dueOn }, today) => dueOn <= today },
  { title: 'Später fällig', tone: 'info', holds: () => true },
];

function Groups({ items, today }: { items: readonly Item[]; today: Day }) {
  if (items.length === 0) return <Empty>Es ist nichts offen.</Empty>;
  return GROUPS.map((group) => {
    const own = items.filter((item) => GROUPS.find(({ holds }) => holds(item, today)) === group);
    const total = formatCents(sum(own.map(({ cents }) => cents)));
    return (
      own.length > 0 && (
        <Panel key={group.title} title={`${group.title}: ${total}`}>
          <RowList>
            {own.map(({ kind, label, cents, dueOn, guest, booking }) => (
              <TodayRow
                key={`${booking.id}/${label}`}
                icon={ICONS[kind]}
                tone={group.tone}
                to={bookingPath(booking)}
                title={`${guest}: ${formatCents(cents)}`}
                detail={[
                  label,
                  kind !== 'REFUND' && dueHint(dueOn, today),
                  `Aufenthalt ${formatStay(stayOf(booking))}`,
                ]
                  .filter(Boolean)
                  .join(' · ')}
              />
            ))}
          </RowList>
        </Panel>
      )
    );
  });
}

export function OpenItemsTab() {
  const today = useCurrentDay();
  return (
    <QueryFrame query={useUnsettledStays()} errorPrefix="Fehler beim Laden der offenen Zahlungen">
      {(stays) => {
        const items = stays.flatMap(({ booking, guest }) =>
          openItemsOf(booking, today).map((item) => ({
            ...item,
            booking,
            guest: guestName({ guest }),
          })),
        );
        return (
          <Groups today={today} items={items.sort((a, b) => a.dueOn.localeCompare(b.dueOn))} />
        );
      }}
    </QueryFrame>
  );
}
