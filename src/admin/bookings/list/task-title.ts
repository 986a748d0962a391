import type { MoneyTask } from '#domain/bookings/money-tasks';

interface Whose {
  guest: string;
  booking: { guestErasedAt?: string | null };
}

export function taskTitle(task: MoneyTask, { guest, booking }: Whose): string {
  const [from, to] = booking.guestErasedAt
    ? ['einem gelöschten Gast', 'einen gelöschten Gast']
    : [guest, guest];
  if (task.kind === 'DUE') return `${task.label} von ${from}`;
  return {
    PAYOUT: `Auszahlung des Portals für ${to} erfassen`,
    COMMISSION: `Provision oder Rest der Auszahlung für ${to} erfassen`,
    RESORT_TAX: `Gästebeitrag von ${from} kassieren`,
    REFUND: `Erstattung an ${to}`,
  }[task.kind];
}
