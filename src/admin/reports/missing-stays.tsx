import { LinkButton, Notice } from '#kit';

interface MissingStaysProps {
  count: number;
  /** Given where the stays belong to another year than the one shown. */
  year?: number;
  /** Given where they are missing from only a part of what is shown. */
  from?: string;
}

export function MissingStays({ count, year, from = 'in diesen Zahlen' }: MissingStaysProps) {
  if (count === 0) return null;
  const figures = year ? `in den Zahlen für ${year}` : from;
  const action = (
    <LinkButton small to="/admin/bookings?tab=year">
      Zur Jahresansicht
    </LinkButton>
  );
  return (
    <Notice tone="warning" action={action}>
      {count === 1
        ? `1 Aufenthalt aus einem Portal fehlt ${figures}, weil er nicht als Buchung übernommen wurde.`
        : `${count} Aufenthalte aus Portalen fehlen ${figures}, weil sie nicht als Buchung übernommen wurden.`}
    </Notice>
  );
}
