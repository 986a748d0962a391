import { useState } from 'react';
import { isCalledOff, isPriced } from '#domain/bookings/accountable';
import { cardOf } from '#domain/bookings/instalment-cards';
import type { PortalAccount } from '#domain/bookings/portal-account';
import { formatCents, toEuros } from '#domain/money/cents';
import { payoutRows } from '#domain/payments/ledger';
import { useUpdateBooking } from '#api/bookings/write-booking';
import { Button, Muted, useAction } from '#kit';
import { CommissionDialog } from './commission-dialog';
import { Card, Cards, Received } from './cost-card';
import type { CardsProps } from './payment-state';

type PortalProps = CardsProps & { portal: PortalAccount };

const share = new Intl.NumberFormat('de-DE', { maximumFractionDigits: 1 });

function CommissionCard({ booking, portal }: PortalProps) {
  const [isEditing, setEditing] = useState(false);
  const update = useUpdateBooking();
  const { run, pending } = useAction();
  const { isCommissionKnown, commissionCents, receivedCents, priceCents, openCents } = portal;
  const withheld = priceCents - receivedCents;
  const settle = () =>
    run(
      () =>
        update.mutateAsync({
          id: booking.id,
          version: booking.version,
          commission: toEuros(withheld),
        }),
      { errorPrefix: 'Fehler beim Speichern der Provision', success: 'Provision gespeichert' },
    );
  return (
    <Card title="Provision" cents={isCommissionKnown ? commissionCents : undefined}>
      <Muted>
        {isCommissionKnown
          ? `${share.format(booking.commissionPercent ?? 0)} % behält das Portal ein.`
          : 'Für diese Buchung ist noch keine Provision eingetragen.'}
      </Muted>
      {receivedCents > 0 && openCents !== 0 && withheld >= 0 && priceCents > 0 && (
        <Button variant="primary" pending={pending} onClick={settle}>
          {formatCents(withheld)} als Provision verbuchen
        </Button>
      )}
      {priceCents > 0 && <Button onClick={() => setEditing(true)}>Provision ändern</Button>}
      {isEditing && <CommissionDialog booking={booking} onClose={() => setEditing(false)} />}
    </Card>
  );
}

function PayoutCard({ portal, ledger = [], onRecord }: PortalProps) {
  const rows = portal.receivedCents > 0 ? payoutRows(ledger) : [];
  const card = cardOf(rows, portal.openCents);
  return (
    <Card title="Auszahlung" cents={card.headlineCents}>
      {card.openCents > 0 && <Muted>Noch offen. Es gelten die Fristen des Portals.</Muted>}
      <Received {...card} />
      {card.openCents > 0 && (
        <Button
          variant={rows.length > 0 ? 'secondary' : 'primary'}
          onClick={() => onRecord('PAYOUT')}
        >
          Auszahlung bestätigen
        </Button>
      )}
    </Card>
  );
}

export function PortalCards(props: PortalProps) {
  const { booking, portal } = props;
  return (
    <Cards>
      <Card
        title={isCalledOff(booking) ? 'Stornogebühr' : 'Unterkunft'}
        cents={isPriced(booking) ? portal.priceCents : undefined}
      >
        <Muted>Zahlt der Gast an das Portal. Extras und Gästebeitrag zahlt er an Sie.</Muted>
      </Card>
      <CommissionCard {...props} />
      <PayoutCard {...props} />
    </Cards>
  );
}
