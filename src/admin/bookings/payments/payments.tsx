import { useState } from 'react';
import { accountOf, isCalledOff } from '#domain/bookings/account';
import { isRefund, type PaymentKind } from '#domain/payments/payment-values';
import type { Booking } from '#api/bookings/bookings';
import { usePayments } from '#api/bookings/payments';
import { currentDay, Panel } from '#kit';
import { ConfirmBookingDialog } from '../stay/confirm-booking-dialog';
import { Balance } from './balance';
import { CostCards } from './cost-cards';
import { DismissedReminders } from './dismissed-reminders';
import { NewRatesNotice } from './new-rates-notice';
import { PaymentButtons } from './payment-buttons';
import { PaymentDialog } from './payment-dialog';
import { PaymentList } from './payment-list';
import { PortalCards } from './portal-cards';

/** What a booking costs, what is paid, and the ways to record more. */
export function Payments({ booking }: { booking: Booking }) {
  const today = currentDay();
  const account = accountOf(booking, today);
  const [recording, setRecording] = useState<PaymentKind>();
  const [offersConfirming, setOffersConfirming] = useState(false);
  const state = { booking, account, today };
  const ledger = usePayments(booking).data;
  const cards = { ...state, ledger, onRecord: setRecording };
  const { portal } = account;

  function recorded(kind: PaymentKind) {
    setOffersConfirming(booking.status === 'PENDING' && !isRefund(kind));
  }

  return (
    <>
      {portal && (!isCalledOff(booking) || portal.priceCents > 0) && (
        <PortalCards {...cards} portal={portal} />
      )}
      {!portal && !isCalledOff(booking) && <CostCards {...cards} />}
      <Panel title="Zahlungen">
        <PaymentList booking={booking} />
        <Balance {...state} />
        <NewRatesNotice {...state} />
        <DismissedReminders {...state} />
        <PaymentButtons {...cards} />
      </Panel>
      {recording && (
        <PaymentDialog
          {...state}
          kind={recording}
          onRecorded={recorded}
          onClose={() => setRecording(undefined)}
        />
      )}
      {offersConfirming && !recording && (
        <ConfirmBookingDialog booking={booking} onClose={() => setOffersConfirming(false)} />
      )}
    </>
  );
}
