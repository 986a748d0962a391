import { formatCents } from '#domain/money/cents';
import type { GuestPaypal } from '#domain/offers/guest-page';
import { LinkButton } from '#ui/button';
import { Small } from '../parts/card';
import { copyableAmount, CopyableFacts } from '../parts/copyable-facts';

interface PaypalDetailsProps {
  paypal: GuestPaypal;
  /** Amount and reference then stand above already. */
  besideTransfer: boolean;
}

/** The link carries no reference, and PayPal's app may drop its amount. */
export function PaypalDetails({ paypal, besideTransfer }: PaypalDetailsProps) {
  const { url, amountCents, reference } = paypal;
  return (
    <>
      <h3>{besideTransfer ? 'Oder mit PayPal' : 'Ihre nächste Zahlung'}</h3>
      {!besideTransfer && (
        <CopyableFacts
          values={[copyableAmount(amountCents), { label: 'Verwendungszweck', text: reference }]}
        />
      )}
      <LinkButton variant="secondary" to={url} target="_blank" rel="noreferrer">
        {formatCents(amountCents)} mit PayPal zahlen
      </LinkButton>
      <Small>
        Bitte prüfen Sie bei PayPal den Betrag und schreiben Sie „{reference}“ in die Mitteilung.
      </Small>
    </>
  );
}
