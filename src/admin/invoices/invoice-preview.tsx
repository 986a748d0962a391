import type { ReactNode } from 'react';
import type { InvoiceContent } from '#domain/invoices/invoice-content';
import {
  formatRate,
  lineLabel,
  paymentNote,
  sumRows,
  taxNote,
} from '#domain/invoices/invoice-wording';
import { formatCents } from '#domain/money/cents';
import { Fact, Facts, Muted, Panel } from '#kit';

interface Props {
  content: InvoiceContent;
  /** Whether the tax mode is chosen, so that anything can be said about VAT. */
  settled: boolean;
  /** Buttons beside the heading. */
  children: ReactNode;
}

/** The amounts as the PDF will have them, in a form that fits a phone. */
export function InvoicePreview({ content, settled, children }: Props) {
  return (
    <Panel title="Vorschau" level={3} actions={children}>
      <Facts lines>
        {content.lines.map((line, n) => (
          <Fact key={n} label={`${line.quantity} × ${lineLabel(line)}`}>
            {formatCents(line.totalCents)}
          </Fact>
        ))}
        {sumRows(content).map(({ label, cents, strong }, n) => (
          <Fact key={`sum-${n}`} label={label} strong={strong}>
            {formatCents(cents)}
          </Fact>
        ))}
      </Facts>
      {content.taxes.map(({ rate, netCents, taxCents }) => (
        <Muted key={rate}>
          Enthält {formatCents(taxCents)} Umsatzsteuer ({formatRate(rate)} auf{' '}
          {formatCents(netCents)} netto).
        </Muted>
      ))}
      <Muted>
        {settled && taxNote(content)} {paymentNote(content)}
      </Muted>
    </Panel>
  );
}
