import { Check } from 'lucide-react';
import type { Turnover } from '#domain/arrival/cleaning-plan';
import { shortDay } from '#domain/days/day-wording';
import { formatInstant } from '#domain/days/format-day';
import { useTickCleaning } from '#api/arrival/cleaning-plan';
import { Button } from '#ui/button';
import { Fact, FactList } from '#ui/fact-list';
import { Notice } from '#ui/notice';
import { Card } from '../parts/card';

function titleOf({ departure, arrival }: Turnover): string {
  if (!departure) return 'Vor der nächsten Anreise';
  return `${departure === arrival ? 'Wechsel am selben Tag' : 'Abreise'}: ${shortDay(departure)}`;
}

export function TurnoverCard({ token, turnover }: { token: string; turnover: Turnover }) {
  const { departure, checkoutTime, arrival, checkinTime, preparation, doneAt } = turnover;
  const tick = useTickCleaning(token);
  return (
    <Card title={titleOf(turnover)}>
      <FactList>
        {departure && <Fact name="Frei ab">{checkoutTime} Uhr</Fact>}
        <Fact name="Nächste Anreise">
          {arrival ? `${shortDay(arrival)}, ${checkinTime} Uhr` : 'noch keine'}
        </Fact>
        {preparation && <Fact name="Herrichten">{preparation}</Fact>}
      </FactList>
      {turnover.isChanged && (
        <Notice tone="warning">
          Seit Sie fertig waren, hat sich geändert, was herzurichten ist.
        </Notice>
      )}
      {doneAt && <Notice tone="success">Fertig gemeldet am {formatInstant(doneAt)} Uhr.</Notice>}
      {tick.error && <Notice tone="danger">Das hat nicht geklappt. {tick.error.message}</Notice>}
      {turnover.mayTick && (
        <Button
          variant={doneAt ? 'quiet' : 'primary'}
          pending={tick.isPending}
          onClick={() => tick.mutate(turnover)}
        >
          {!doneAt && <Check size={20} aria-hidden />}
          {doneAt ? 'Doch nicht fertig' : 'Fertig'}
        </Button>
      )}
    </Card>
  );
}
