import { Download } from 'lucide-react';
import { fetchInvoiceFile } from '#api/invoices/invoices';
import { Button, downloadUrl, Panel, Row, useAction } from '#kit';

export function TaxAdviserPanel({ year }: { year: number }) {
  const { run, pending } = useAction();
  const download = () =>
    run(async () => downloadUrl((await fetchInvoiceFile({ year })).url), {
      errorPrefix: 'Fehler beim Erstellen der Unterlagen',
    });
  return (
    <Panel title="Für die Steuerberatung">
      <p>
        Eine ZIP-Datei mit allen Rechnungen des Jahres, ihrer Liste und allen Zahlungen nach dem Tag
        des Eingangs. Der Gästebeitrag steht in einer eigenen Spalte.
      </p>
      <Row>
        <Button variant="primary" icon={Download} pending={pending} onClick={download}>
          Unterlagen {year} herunterladen
        </Button>
      </Row>
    </Panel>
  );
}
