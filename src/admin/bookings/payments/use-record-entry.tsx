import { accountOf, type Account } from '#domain/bookings/account';
import { toCents, toEuros } from '#domain/money/cents';
import { hasCode } from '#api/api-error';
import { fetchBooking } from '#api/bookings/bookings';
import { useRecordPayment } from '#api/bookings/payments';
import { useConfirm, useRequestId } from '#kit';
import { PartList } from './entry-preview';
import { proposeEntry } from './payment-entry';
import type { TypedPayment } from './payment-forms';
import type { PaymentState } from './payment-state';

/** Records a payment against the ledger as the host saw it, and asks where another was faster. */
export function useRecordEntry({ booking, account, today }: PaymentState) {
  const requestId = useRequestId();
  const record = useRecordPayment();
  const confirm = useConfirm();

  return async ({ asProposed, ...values }: TypedPayment) => {
    const typed = { kind: values.kind, cents: toCents(values.amount) };
    const entryOn = (state: Account) =>
      asProposed ? proposeEntry(state, typed, values.paidOn) : { parts: [typed] };

    async function attempt(state: Account, knownPayments: number): Promise<Outcome> {
      const { parts, commissionCents } = entryOn(state);
      const [first = values, ...furtherParts] = parts.map(({ kind, cents }) => ({
        kind,
        amount: toEuros(cents),
      }));
      const commission = commissionCents === undefined ? null : toEuros(commissionCents);
      const input = { ...values, ...first, furtherParts, commission, knownPayments, requestId };
      try {
        const stored = await record.mutateAsync({ ...input, bookingId: booking.id });
        // A retry after a lost answer gets the payment as it was first sent.
        return stored.amount === input.amount && stored.paidOn === input.paidOn
          ? 'RECORDED'
          : 'RECORDED_BEFORE';
      } catch (error) {
        const current = hasCode(error, 'STALE') && (await fetchBooking(booking.id));
        if (!current || !(error instanceof Error)) throw error;
        const now = accountOf(current, today);
        const isAnother = await confirm({
          title: 'Ist das eine weitere Zahlung?',
          message: (
            <>
              <p>{error.message} Ihre Eingabe käme noch hinzu:</p>
              <PartList parts={entryOn(now).parts} />
            </>
          ),
          confirmLabel: 'Zusätzlich erfassen',
          cancelLabel: 'Nein, es ist dieselbe',
        });
        return isAnother ? attempt(now, current.paymentIds.length) : 'DROPPED';
      }
    }
    return attempt(account, booking.paymentIds.length);
  };
}

type Outcome = 'RECORDED' | 'RECORDED_BEFORE' | 'DROPPED';
