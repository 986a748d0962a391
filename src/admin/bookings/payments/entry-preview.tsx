import { useWatch } from 'react-hook-form';
import type { TransferPart } from '#domain/bookings/split-transfer';
import type { Day } from '#domain/days/day';
import { formatCents, sum, toCents } from '#domain/money/cents';
import { isRefund, PAYMENT_KIND_LABELS, type PaymentKind } from '#domain/payments/payment-values';
import { CheckboxField, Fact, Facts, Notice } from '#kit';
import { isProposal, proposeEntry } from './payment-entry';
import { PAYMENT_FORMS } from './payment-forms';
import { describeDifference, expectedCents, type PaymentState } from './payment-state';

export function PartList({ parts }: { parts: readonly TransferPart[] }) {
  return (
    <Facts lines>
      {parts.map(({ kind, cents }, index) => (
        <Fact key={index} label={PAYMENT_KIND_LABELS[kind]}>
          {formatCents(cents)}
        </Fact>
      ))}
    </Facts>
  );
}

/** What the typed amount will be recorded as, and how it compares with what was expected. */
export function EntryPreview({ kind, account, today }: PaymentState & { kind: PaymentKind }) {
  const { names } = PAYMENT_FORMS[kind];
  const [amount, paidOn, asProposed] = useWatch({
    name: [names.amount, names.paidOn, 'asProposed'],
  }) as [number | null, Day | null, boolean];
  if (!amount || amount < 0 || isRefund(kind)) return null;
  const typed = { kind, cents: toCents(amount) };
  const entry = proposeEntry(account, typed, paidOn ?? today);
  const { commissionCents } = entry;
  const parts = asProposed ? entry.parts : [typed];

  const isChanged = asProposed && isProposal(entry, typed);
  const forStay = sum(parts.filter((part) => part.kind !== 'RESORT_TAX').map(({ cents }) => cents));
  const expected = expectedCents(kind, account);
  const difference = isChanged
    ? commissionCents === undefined &&
      forStay > 0 &&
      Math.max(0, forStay - Math.max(0, account.guestOpenCents))
    : account.owedCents > 0 && typed.cents - expected;
  return (
    <>
      {difference ? <Notice tone="warning">{describeDifference(difference)}</Notice> : null}
      {isProposal(entry, typed) && (
        <CheckboxField
          name="asProposed"
          label={
            commissionCents === undefined
              ? 'So verbuchen:'
              : `Die fehlenden ${formatCents(commissionCents)} zum Preis sind die Provision`
          }
          hint={commissionCents === undefined && <PartList parts={parts} />}
        />
      )}
    </>
  );
}
