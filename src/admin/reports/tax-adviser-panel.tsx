import { Download } from 'lucide-react';
import { receiptParcels } from '#domain/expenses/receipt-file';
import { useExpenses } from '#api/expenses/expenses';
import { fetchInvoiceFile } from '#api/invoices/invoices';
import { Button, downloadUrl, LoadFailure, Panel, Row, useAction } from '#kit';

function PartButton({ year, part }: { year: number; part: number }) {
  const { run, pending } = useAction();
  const download = () =>
    run(async () => downloadUrl((await fetchInvoiceFile({ year, part })).url), {
      errorPrefix: 'Fehler beim Erstellen der Unterlagen',
    });
  return (
    <Button variant="primary" icon={Download} pending={pending} onClick={download}>
      {part === 1 ? `Unterlagen ${year} herunterladen` : `Weitere Belege, Teil ${part}`}
    </Button>
  );
}

export function TaxAdviserPanel({ year }: { year: number }) {
  const expenses = useExpenses(year);
  const parts = Math.max(1, receiptParcels(expenses.data ?? []).length);
  return (
    <Panel title="Für die Steuerberatung">
      <p>
        Eine ZIP-Datei mit allen Rechnungen und Belegen des Jahres, dazu Listen der Rechnungen,
        Zahlungen und Ausgaben, das Ergebnis und die Tage. Der Gästebeitrag steht in einer eigenen
        Spalte. {parts > 1 && `Die Belege füllen ${parts} Dateien: Bitte laden Sie alle herunter.`}
      </p>
      <LoadFailure query={expenses} errorPrefix="Fehler beim Laden der Belege" />
      <Row>
        {Array.from({ length: parts }, (_, index) => (
          <PartButton key={index} year={year} part={index + 1} />
        ))}
      </Row>
    </Panel>
  );
}
