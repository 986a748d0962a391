import { formatDay } from '#domain/days/format-day';
import { invoiceTitle, keptUntil } from '#domain/invoices/issued-invoices';
import { useInvoicesOfContact } from '#api/invoices/invoices';
import { Notice, QueryFrame } from '#kit';

/** Says what stays, and until when, if this contact is erased. Nothing for a guest without invoices. */
export function RetentionNotice({ contactId }: { contactId: string }) {
  return (
    <QueryFrame
      query={useInvoicesOfContact(contactId)}
      errorPrefix="Fehler beim Laden der Rechnungen"
    >
      {(invoices) =>
        invoices.length > 0 && (
          <Notice tone="warning" title="Das bleibt gespeichert, weil das Gesetz es verlangt">
            <ul>
              {invoices.map((invoice) => (
                <li key={invoice.id}>
                  {invoiceTitle(invoice)} mit Name und Anschrift, mindestens bis{' '}
                  {formatDay(keptUntil(invoice))}
                </li>
              ))}
            </ul>
            Von den zugehörigen Buchungen bleiben Zeitraum, Personen, Beträge und Zahlungen.
            Notizen, Wünsche, Verlauf und Gästeseite werden gelöscht.
          </Notice>
        )
      }
    </QueryFrame>
  );
}
