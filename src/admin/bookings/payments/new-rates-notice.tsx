import { resortTaxChange } from '#domain/bookings/resort-tax-change';
import { formatCents } from '#domain/money/cents';
import { useApplyResortTax } from '#api/bookings/resort-tax';
import { Button, Notice, useAction } from '#kit';
import { usePriceList } from '../use-price-list';
import type { PaymentState } from './payment-state';

/** A move can take a booking into new rates long after the hosts have applied them to the others. */
export function NewRatesNotice({ booking, today }: PaymentState) {
  const rule = usePriceList().data?.settings.resortTax;
  const apply = useApplyResortTax();
  const { run, pending } = useAction();
  const change = rule && booking.checkOutDate >= today && resortTaxChange(booking, rule);
  if (!change || change.obstacle) return null;
  const options = {
    errorPrefix: 'Fehler beim Übernehmen der Sätze',
    success: 'Gästebeitrag angepasst',
  };
  const action = (
    <Button
      small
      pending={pending}
      onClick={() => run(() => apply.mutateAsync([booking.id]), options)}
    >
      Sätze anwenden
    </Button>
  );
  return (
    <Notice tone="warning" action={action}>
      Nach den jetzigen Sätzen beträgt der Gästebeitrag {formatCents(change.toCents)} statt{' '}
      {formatCents(change.fromCents)}.
    </Notice>
  );
}
