import { useSession } from '#kit';
import { CancellationForm } from './cancellation-form';
import { CommissionsForm } from './commissions-form';
import { BankAccountForm, HostsForm, PaypalForm } from './hosts-forms';
import { InstantBookingForm } from './instant-booking-form';
import { ResortTaxForm } from './resort-tax-form';
import { PaymentForm, StayForm } from './rule-forms';
import { TouchedBookings } from './touched-bookings';
import { TurnoverForm } from './turnover-form';

export function StaySection() {
  return (
    <>
      <TurnoverForm />
      <StayForm />
      <InstantBookingForm />
    </>
  );
}

export function MoneySection() {
  const { isAdmin } = useSession();
  return (
    <>
      <PaymentForm />
      <CancellationForm />
      <ResortTaxForm />
      <TouchedBookings />
      {isAdmin && <CommissionsForm />}
    </>
  );
}

export function HostsSection() {
  const { isAdmin } = useSession();
  return (
    <>
      <HostsForm />
      {isAdmin && <BankAccountForm />}
      {isAdmin && <PaypalForm />}
    </>
  );
}
