import type { Account } from '#domain/bookings/account';
import { formatCents } from '#domain/money/cents';
import { Fact } from '#kit';
import { OpenAmount } from '../payments/open-amount';

/** What the saved booking would ask for first, or what would then be open. */
export function PaymentPreview({ account }: { account: Account }) {
  const { paidCents, portal, allAtOnce, depositCents, openCents } = account;
  if (paidCents !== 0) return <OpenAmount {...account} />;
  if (portal) {
    return (
      portal.isCommissionKnown && (
        <>
          <Fact label="Provision des Portals">{formatCents(portal.commissionCents)}</Fact>
          <Fact label="Auszahlung des Portals">{formatCents(portal.payoutCents)}</Fact>
        </>
      )
    );
  }
  return allAtOnce || depositCents === 0 ? (
    <Fact label="Auf einmal fällig">{formatCents(openCents)}</Fact>
  ) : (
    <Fact label="Anzahlung">{formatCents(depositCents)}</Fact>
  );
}
