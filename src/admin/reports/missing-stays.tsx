import { LinkButton, Notice } from '#kit';

/** `year` is given where the stays belong to another year than the one shown. */
export function MissingStays({ count, year }: { count: number; year?: number }) {
  if (count === 0) return null;
  const figures = year ? `in den Zahlen für ${year}` : 'in diesen Zahlen';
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
