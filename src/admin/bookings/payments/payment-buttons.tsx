import { Coins, Plus, Undo2, type LucideIcon } from 'lucide-react';
import type { PaymentKind } from '#domain/payments/payment-values';
import { Button, Row } from '#kit';
import { OffsetButton } from './offset-button';
import { PAYMENT_FORMS } from './payment-forms';
import type { CardsProps } from './payment-state';

export function PaymentButtons({ onRecord, ...state }: CardsProps) {
  const { portal, paidCents, guestOpenCents, resortTaxOpenCents } = state.account;
  const buttons: [PaymentKind, LucideIcon, boolean][] = [
    [portal ? 'EXTRAS' : 'OTHER', Plus, true],
    ['RESORT_TAX', Coins, resortTaxOpenCents > 0],
    ['REFUND', Undo2, (portal?.receivedCents ?? paidCents) > 0],
    ['EXTRAS_REFUND', Undo2, Boolean(portal) && guestOpenCents < 0],
    ['RESORT_TAX_REFUND', Undo2, resortTaxOpenCents < 0],
  ];
  return (
    <Row>
      {buttons.map(
        ([kind, icon, isOffered]) =>
          isOffered && (
            <Button key={kind} icon={icon} onClick={() => onRecord(kind)}>
              {PAYMENT_FORMS[kind].title}
            </Button>
          ),
      )}
      <OffsetButton {...state} />
    </Row>
  );
}
