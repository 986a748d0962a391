import { formatCents } from '../../../domain/money/cents';
import type { GuestPage } from '../../../domain/offers/guest-page';
import { dueText } from '../../../domain/offers/guest-wording';
import { Card, Small } from '../parts/card';
import { Row, Rows } from '../parts/rows';
import { TransferDetails } from './transfer-details';

export function PaymentsCard({ page: { account, today } }: { page: GuestPage }) {
  if (!account) return null;
  const { paidCents, openCents, resortTaxOpenCents, transfer } = account;
  return (
    <Card title="Ihre Zahlungen">
      <Rows>
        {account.instalments.map((instalment) => (
          <Row key={instalment.label} label={instalment.label} detail={dueText(instalment, today)}>
            {formatCents(instalment.cents)}
          </Row>
        ))}
        <Row label="Bisher bezahlt">{formatCents(paidCents)}</Row>
        <Row
          total
          label={openCents < 0 ? 'Ihr Guthaben' : 'Noch offen'}
          detail={resortTaxOpenCents > 0 && 'ohne Gästebeitrag'}
        >
          {formatCents(Math.abs(openCents))}
        </Row>
      </Rows>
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
