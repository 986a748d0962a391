import type { PortalAccount } from '#domain/bookings/portal-account';
import { formatCents, type Cents } from '#domain/money/cents';
import { Fact } from '#kit';

interface OpenAmountProps {
  paidCents: Cents;
  openCents: Cents;
  portal?: PortalAccount;
}

/** The last lines of a sum: what is paid, and who then owes whom. */
export function OpenAmount({ paidCents, openCents, portal }: OpenAmountProps) {
  return (
    <>
      {portal?.isCommissionKnown && (
        <Fact label="Provision des Portals">{formatCents(0 - portal.commissionCents)}</Fact>
      )}
      <Fact label="Bereits bezahlt">{formatCents(paidCents)}</Fact>
      <Fact label={openCents < 0 ? 'Zu erstatten' : 'Noch offen'} strong>
        {formatCents(Math.abs(openCents))}
      </Fact>
    </>
  );
}
