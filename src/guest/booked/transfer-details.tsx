import type { Transfer } from '#domain/payments/girocode';
import { formatIban } from '#domain/settings/bank-account';
import { copyableAmount, CopyableFacts } from '../parts/copyable-facts';
import { Girocode } from './girocode';

/** A phone cannot scan its own screen, so each value can be copied too. */
export function TransferDetails({ transfer }: { transfer: Transfer }) {
  const { holder, iban, bic, amountCents, reference } = transfer;
  const values = [
    copyableAmount(amountCents),
    { label: 'Empfänger', text: holder },
    { label: 'IBAN', text: formatIban(iban), plain: iban },
    ...(bic ? [{ label: 'BIC', text: bic }] : []),
    { label: 'Verwendungszweck', text: reference },
  ];
  return (
    <>
      <h3>Ihre nächste Überweisung</h3>
      <CopyableFacts values={values} />
      <Girocode transfer={transfer} />
    </>
  );
}
