import { Coins, Plus, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { accountOf, isCalledOff } from '#domain/bookings/account';
import { isRefund, type PaymentKind } from '#domain/payments/payment-values';
import type { Booking } from '#api/bookings/bookings';
import { Button, currentDay, Panel, Row } from '#kit';
import { ConfirmBookingDialog } from '../stay/confirm-booking-dialog';
import { Balance } from './balance';
import { CostCards } from './cost-cards';
import { PaymentDialog } from './payment-dialog';
import { PaymentList } from './payment-list';

/** What a booking costs, what is paid, and the ways to record more. */
export function Payments({ booking }: { booking: Booking }) {
  const today = currentDay();
  const account = accountOf(booking, today);
  const [recording, setRecording] = useState<PaymentKind>();
  const [offersConfirming, setOffersConfirming] = useState(false);
  const state = { booking, account, today };

  function recorded(kind: PaymentKind) {
    setOffersConfirming(booking.status === 'PENDING' && !isRefund(kind));
  }

  return (
    <>
      {!isCalledOff(booking) && <CostCards {...state} onRecord={setRecording} />}
      <Panel title="Zahlungen">
        <PaymentList booking={booking} />
        <Balance {...state} />
        <Row>
          <Button icon={Plus} onClick={() => setRecording('OTHER')}>
            Zahlung erfassen
          </Button>
          {account.resortTaxOpenCents > 0 && (
            <Button icon={Coins} onClick={() => setRecording('RESORT_TAX')}>
              Gästebeitrag erfassen
            </Button>
          )}
          {account.paidCents > 0 && (
            <Button icon={Undo2} onClick={() => setRecording('REFUND')}>
              Erstattung erfassen
            </Button>
          )}
          {account.resortTaxOpenCents < 0 && (
            <Button icon={Undo2} onClick={() => setRecording('RESORT_TAX_REFUND')}>
              Gästebeitrag erstatten
            </Button>
          )}
        </Row>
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
