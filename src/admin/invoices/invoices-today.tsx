import { Archive } from 'lucide-react';
import { useSettleExpiredInvoices } from '#api/invoices/expired-invoices';
import { Button, Row, TodayRow, TodayRows, useAction } from '#kit';

function ExpiredRow({ years }: { years: readonly number[] }) {
  const settle = useSettleExpiredInvoices();
  const { run, pending } = useAction();
  const invoices = `Rechnungen aus ${new Intl.ListFormat('de').format(years.map(String))}`;
  const remove = () =>
    run(() => settle.mutateAsync(true), {
      confirm: {
        title: `${invoices} wirklich löschen?`,
        message:
          'Buchungen und Zahlungen bleiben, ebenso eine Rechnung, die erst später korrigiert wurde. Läuft für diese Zeit noch eine Steuerprüfung oder ein Einspruch, behalten Sie die Rechnungen.',
        danger: true,
      },
      errorPrefix: 'Fehler beim Löschen der Rechnungen',
      success: 'Die abgelaufenen Rechnungen wurden gelöscht.',
    });
  const keep = () =>
    run(() => settle.mutateAsync(false), {
      errorPrefix: 'Fehler beim Speichern',
      success: 'Die Rechnungen bleiben. Im nächsten Jahr fragen wir wieder.',
    });
  return (
    <TodayRow
      icon={Archive}
      title={`${invoices} müssen Sie nicht mehr aufbewahren`}
      detail="Sie enthalten Namen und Anschriften von Gästen."
      action={
        <Row>
          <Button small pending={pending} onClick={remove}>
            Löschen
          </Button>
          <Button small variant="quiet" onClick={keep}>
            Noch behalten
          </Button>
        </Row>
      }
    />
  );
}

export function InvoicesToday() {
  return (
    <TodayRows part="expiredInvoices" errorPrefix="Fehler beim Laden der Rechnungen">
      {(years) => years.length > 0 && <ExpiredRow years={years} />}
    </TodayRows>
  );
}
