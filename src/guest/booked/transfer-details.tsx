import { Copy } from 'lucide-react';
import { formatCents } from '#domain/money/cents';
import type { Transfer } from '#domain/payments/girocode';
import { formatIban } from '#domain/settings/bank-account';
import { Button } from '#ui/button';
import { copyText } from '#ui/copy-text';
import { Fact, FactList } from '#ui/fact-list';
import { Girocode } from './girocode';

/** A phone cannot scan its own screen, so each value can be copied too. */
export function TransferDetails({ transfer }: { transfer: Transfer }) {
  const { holder, iban, bic, amountCents, reference } = transfer;
  const values = [
    {
      label: 'Betrag',
      text: formatCents(amountCents),
      plain: (amountCents / 100).toFixed(2).replace('.', ','),
    },
    { label: 'Empfänger', text: holder },
    { label: 'IBAN', text: formatIban(iban), plain: iban },
    ...(bic ? [{ label: 'BIC', text: bic }] : []),
    { label: 'Verwendungszweck', text: reference },
  ];
  return (
    <>
      <h3>Ihre nächste Überweisung</h3>
      <FactList>
        {values.map(({ label, text, plain = text }) => (
          <Fact key={label} name={label} variant="stacked">
            {text}
            <Button
              variant="quiet"
              aria-label={`${label} kopieren`}
              onClick={() => void copyText(plain, label)}
            >
              <Copy size={18} aria-hidden />
            </Button>
          </Fact>
        ))}
      </FactList>
      <Girocode transfer={transfer} />
    </>
  );
}
