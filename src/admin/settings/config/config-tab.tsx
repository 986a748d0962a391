import { Tabs, useSession } from '#kit';
import { CancellationForm } from './cancellation-form';
import { BankAccountForm, HostsForm } from './hosts-forms';
import { PaymentForm, ResortTaxForm, StayForm } from './rule-forms';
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
            </>
          ),
        },
      ]}
    />
  );
}
