import { formatCents } from '#domain/money/cents';
import type { GuestAccount, GuestPage } from '#domain/offers/guest-page';
import { creditText, paymentRows } from '#domain/offers/guest-wording';
import { Fact, FactList } from '#ui/fact-list';
import { Card, Small } from '../parts/card';
import { PaypalDetails } from './paypal-details';
import { TransferDetails } from './transfer-details';

/** A portal's guest transfers the resort tax with the extras; others pay it on arrival. */
function Total({ paidThrough, paidCents, openCents, resortTaxOpenCents }: GuestAccount) {
  const tax = Math.max(0, resortTaxOpenCents);
  if (paidThrough) {
    return (
      <Fact variant="total" name="Noch offen">
        {formatCents(Math.max(0, openCents) + tax)}
      </Fact>
    );
  }
  const note = resortTaxOpenCents !== 0 && 'ohne Gästebeitrag';
  return (
    <>
      <Fact name="Bisher bezahlt" note="ohne Gästebeitrag">
        {formatCents(paidCents)}
      </Fact>
      <Fact variant="total" name={openCents < 0 ? 'Ihr Guthaben' : 'Noch offen'} note={note}>
        {formatCents(Math.abs(openCents))}
      </Fact>
    </>
  );
}

export function PaymentsCard({ page: { account, today } }: { page: GuestPage }) {
  if (!account) return null;
  const { paidThrough, openCents, transfer, paypal } = account;
  const rows = paymentRows(account, today);
  if (paidThrough && rows.length === 0) return null;
  const credit = creditText(account);
  return (
    <Card title="Ihre Zahlungen">
      {paidThrough && <Small>Die Unterkunft bezahlen Sie über {paidThrough}.</Small>}
      <FactList>
        {rows.map(({ label, detail, cents }, index) => (
          <Fact key={index} name={label} note={detail}>
            {formatCents(cents)}
          </Fact>
        ))}
        <Total {...account} />
      </FactList>
      {credit && <Small>{credit}</Small>}
      {transfer && <TransferDetails transfer={transfer} />}
      {paypal && <PaypalDetails paypal={paypal} besideTransfer={Boolean(transfer)} />}
      {(transfer || paypal || openCents > 0) && (
        <Small>
          {transfer || paypal
            ? 'Ihre Zahlung erscheint hier, sobald wir sie auf unserem Konto gesehen haben.'
            : 'Unsere Bankverbindung teilen wir Ihnen gesondert mit.'}
        </Small>
      )}
    </Card>
  );
}
