import { formatDay } from '#domain/days/format-day';
import { invoiceTitle, keptUntil } from '#domain/invoices/issued-invoices';
import { useInvoicesOfContact } from '#api/invoices/invoices';
import { Notice, QueryFrame } from '#kit';

/** Says what stays, and until when, if this guest is erased. */
export function RetentionNotice({ contactId }: { contactId: string }) {
  return (
    <QueryFrame
      query={useInvoicesOfContact(contactId)}
      errorPrefix="Fehler beim Laden der Rechnungen"
    >
      {(invoices) => (
        <Notice tone="warning" title="Das bleibt gespeichert, weil das Gesetz es verlangt">
          {invoices.length > 0 && (
            <ul>
              {invoices.map((invoice) => (
                <li key={invoice.id}>
                  {invoiceTitle(invoice)} mit Name und Anschrift, mindestens bis{' '}
                  {formatDay(keptUntil(invoice))}
                </li>
              ))}
            </ul>
          )}
          Von den Buchungen bleiben, ohne Namen, Zeitraum, Personen, Beträge und Zahlungen. Notizen,
          Wünsche, Verwendungszwecke, Verlauf, Check-in und Gästeseite werden gelöscht. Einen
          unterschriebenen Meldeschein bewahren Sie auf Papier auf, bis „Heute“ ans Vernichten
          erinnert.
        </Notice>
      )}
    </QueryFrame>
  );
}
