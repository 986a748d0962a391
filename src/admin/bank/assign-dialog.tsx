import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { guestShares } from '#domain/bank/guest-shares';
import { canSettle, isWithinFees, payingPortal, payoutShares } from '#domain/bank/payouts';
import { lookalikesOf, recordingOf, type Proposal } from '#domain/bank/propose';
import type { StayAccount } from '#domain/bank/stay-account';
import { staysToOffer } from '#domain/bank/stays-to-offer';
import { accountOf } from '#domain/bookings/account';
import { BOOKING_SOURCE_LABELS, isFromPortal } from '#domain/bookings/booking-values';
import { formatCents } from '#domain/money/cents';
import { describePayments } from '#domain/payments/ledger';
import { useRecordCredit } from '#api/bank/record-credits';
import { alerts } from '#ui/alerts';
import { CheckboxField, currentDay, FormDialog, Muted, Notice, SearchBox, useZodForm } from '#kit';
import { CreditWords, ShareWords } from './credit-row';
import { stayTitle } from './stay-title';

const schema = z.object({
  chosen: z.record(z.string(), z.boolean().optional()),
  isPayout: z.boolean(),
  restStaysOpen: z.boolean(),
});
type Values = z.output<typeof schema>;

const MOST_OFFERED = 8;

function planOf(values: Values, { credit }: Proposal, stays: readonly StayAccount[]) {
  const chosen = stays
    .filter(({ booking }) => values.chosen[booking.id])
    .sort((a, b) => a.booking.checkInDate.localeCompare(b.booking.checkInDate));
  const mayBePayout = chosen.length > 0 && chosen.every(({ booking }) => isFromPortal(booking));
  const isPayout = mayBePayout && values.isPayout;
  const shares = isPayout
    ? payoutShares(chosen, credit.cents, !values.restStaysOpen)
    : guestShares(chosen, credit, currentDay());
  const isOff =
    isPayout &&
    payoutShares(chosen, credit.cents, true).some((share) => share.commissionCents !== undefined);
  const isFarOff =
    isPayout && canSettle(chosen, credit.cents) && !isWithinFees(chosen, credit.cents);
  return { chosen, shares, mayBePayout, isOff, isFarOff };
}

function standingOf({ booking }: StayAccount): string {
  const { openCents, resortTaxOpenCents } = accountOf(booking, currentDay());
  const open = Math.max(0, openCents) + Math.max(0, resortTaxOpenCents);
  const portal = isFromPortal(booking) && booking.source && BOOKING_SOURCE_LABELS[booking.source];
  return [portal, open > 0 ? `${formatCents(open)} offen` : 'Nichts offen']
    .filter(Boolean)
    .join(' · ');
}

interface AssignDialogProps {
  proposal: Proposal;
  stays: readonly StayAccount[];
  onClose: () => void;
}

export function AssignDialog({ proposal, stays, onClose }: AssignDialogProps) {
  const { credit, shares: proposed } = proposal;
  const record = useRecordCredit();
  const [search, setSearch] = useState('');
  const form = useZodForm(schema, {
    chosen: Object.fromEntries(proposed.map(({ stay }) => [stay.booking.id, true])),
    isPayout:
      Boolean(payingPortal(credit)) || proposed.some(({ parts }) => parts[0]?.kind === 'PAYOUT'),
    restStaysOpen: false,
  });
  const values = useWatch({ control: form.control }) as Values;
  const { chosen, shares, mayBePayout, isOff, isFarOff } = planOf(values, proposal, stays);
  const offered = staysToOffer(stays, credit, search, currentDay());
  const first = offered.slice(0, MOST_OFFERED);
  const typed = lookalikesOf(shares, credit);

  async function submit() {
    const { isNew } = await record.mutateAsync(recordingOf({ ...proposal, shares }));
    alerts.success(isNew ? 'Die Zahlung ist erfasst.' : 'Das war inzwischen schon erfasst.');
  }

  return (
    <FormDialog
      title="Eingang zuordnen"
      {...{ form, onClose }}
      onSubmit={submit}
      submitLabel="Erfassen"
      submitDisabled={shares.length === 0}
      errorPrefix="Fehler beim Erfassen"
    >
      <CreditWords credit={credit} />
      {/* Enter, the search key of a phone's keyboard, must not record anything. */}
      <div
        role="presentation"
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      >
        <SearchBox label="Name oder Buchungsnummer" value={search} onChange={setSearch} />
      </div>
      {[...chosen.filter((stay) => !first.includes(stay)), ...first].map((stay) => {
        const share = shares.find((own) => own.stay === stay);
        return (
          <CheckboxField
            key={stay.booking.id}
            name={`chosen.${stay.booking.id}`}
            label={stayTitle(stay)}
            hint={
              <>
                {standingOf(stay)}
                {share && <ShareWords share={share} />}
              </>
            }
          />
        );
      })}
      {offered.length === 0 && <Muted>Keine passende Buchung gefunden.</Muted>}
      {offered.length > first.length && <Muted>Weitere Buchungen findet die Suche.</Muted>}
      {mayBePayout && <CheckboxField name="isPayout" label="Das ist eine Auszahlung des Portals" />}
      {isOff && <CheckboxField name="restStaysOpen" label="Die Provision nicht anpassen" />}
      {isFarOff && !values.restStaysOpen && (
        <Notice tone="warning">
          Der Betrag weicht stärker ab, als eine Gebühr erklärt. Stimmen die Aufenthalte, oder ist
          es nur eine Rate?
        </Notice>
      )}
      {typed.length > 0 && (
        <Notice tone="warning">
          Von Hand ist schon erfasst: {describePayments(typed)}. Erfassen Sie nur, wenn dies eine
          weitere Zahlung ist.
        </Notice>
      )}
    </FormDialog>
  );
}
