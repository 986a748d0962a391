import { useState } from 'react';
import { formatInstant } from '#domain/days/format-day';
import { useTermsVersions, type SiteText } from '#api/texts/texts';
import { RichText } from '#ui/rich-text';
import { DataTable, Dialog, Muted, Panel, QueryFrame, type Column } from '#kit';

const nameOf = ({ version }: SiteText) =>
  version === 0 ? 'Ursprüngliche Fassung' : `Fassung ${version}`;

const COLUMNS: Column<SiteText>[] = [
  { header: 'Fassung', cell: nameOf },
  { header: 'Gültig ab', cell: ({ createdAt }) => formatInstant(createdAt) },
];

export function TermsVersions() {
  const [shown, setShown] = useState<SiteText>();
  return (
    <Panel title="Alle Fassungen">
      <Muted>
        Jede Buchung behält die Fassung und die Fristen, die bei ihrem Abschluss galten.
      </Muted>
      <QueryFrame
        query={useTermsVersions()}
        errorPrefix="Fehler beim Laden der Fassungen"
        empty="Noch keine Fassung gespeichert"
      >
        {(versions) => (
          <DataTable
            label="Fassungen der AGB"
            columns={COLUMNS}
            rows={versions}
            rowKey={({ id }) => id}
            onRowClick={setShown}
          />
        )}
      </QueryFrame>
      {shown && (
        <Dialog title={`AGB: ${nameOf(shown)}`} size="large" onClose={() => setShown(undefined)}>
          <RichText markdown={shown.body ?? ''} />
        </Dialog>
      )}
    </Panel>
  );
}
