import { Tabs, useSession } from '#kit';
import { CancellationForm } from './cancellation-form';
import { CommissionsForm } from './commissions-form';
import { BankAccountForm, HostsForm, PaypalForm } from './hosts-forms';
import { InstantBookingForm } from './instant-booking-form';
import { ResortTaxForm } from './resort-tax-form';
import { PaymentForm, StayForm } from './rule-forms';
import { TouchedBookings } from './touched-bookings';
import { TurnoverForm } from './turnover-form';

export function ConfigTab() {
  const { isAdmin } = useSession();
  return (
    <Tabs
      label="Gruppen der Einstellungen"
      param="group"
      tabs={[
        {
          id: 'stay',
          label: 'Aufenthalt',
          content: (
            <>
              <TurnoverForm />
              <StayForm />
              <InstantBookingForm />
            </>
          ),
        },
        {
          id: 'money',
          label: 'Zahlung',
          content: (
            <>
              <PaymentForm />
              <CancellationForm />
              <ResortTaxForm />
              <TouchedBookings />
              {isAdmin && <CommissionsForm />}
            </>
          ),
        },
        {
          id: 'hosts',
          label: 'Ihre Angaben',
          content: (
            <>
              <HostsForm />
              {isAdmin && <BankAccountForm />}
              {isAdmin && <PaypalForm />}
            </>
          ),
        },
      ]}
    />
  );
}
