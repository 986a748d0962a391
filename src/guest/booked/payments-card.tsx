import { formatCents } from '#domain/money/cents';
import type { GuestPage } from '#domain/offers/guest-page';
import { dueText } from '#domain/offers/guest-wording';
import { Fact, FactList } from '#ui/fact-list';
import { Card, Small } from '../parts/card';
import { TransferDetails } from './transfer-details';

export function PaymentsCard({ page: { account, today } }: { page: GuestPage }) {
  if (!account) return null;
  const { paidCents, openCents, resortTaxOpenCents, transfer } = account;
  return (
    <Card title="Ihre Zahlungen">
      <FactList>
        {account.instalments.map((instalment) => (
          <Fact key={instalment.label} name={instalment.label} note={dueText(instalment, today)}>
            {formatCents(instalment.cents)}
          </Fact>
        ))}
        <Fact name="Bisher bezahlt">{formatCents(paidCents)}</Fact>
        <Fact
          variant="total"
          name={openCents < 0 ? 'Ihr Guthaben' : 'Noch offen'}
          note={resortTaxOpenCents > 0 && 'ohne Gästebeitrag'}
        >
          {formatCents(Math.abs(openCents))}
        </Fact>
      </FactList>
      {transfer && <TransferDetails transfer={transfer} />}
      {openCents > 0 && (
        <Small>
          {transfer
            ? 'Ihre Überweisung erscheint hier, sobald wir sie auf unserem Konto gesehen haben.'
            : 'Unsere Bankverbindung teilen wir Ihnen gesondert mit.'}
        </Small>
      )}
    </Card>
  );
}
