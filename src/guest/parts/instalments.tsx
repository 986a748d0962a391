import type { Day } from '../../../domain/days/day';
import { formatCents } from '../../../domain/money/cents';
import type { GuestAccount } from '../../../domain/offers/guest-page';
import { dueText } from '../../../domain/offers/guest-wording';
import { Row } from './rows';

export function Instalments({ account, today }: { account: GuestAccount; today: Day }) {
  return account.instalments.map((instalment) => (
    <Row key={instalment.label} label={instalment.label} detail={dueText(instalment, today)}>
      {formatCents(instalment.cents)}
    </Row>
  ));
}
