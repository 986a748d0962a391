import { House, KeyRound } from 'lucide-react';
import { clockRangeText, clockText, countText } from '#domain/texts/wording';
import { Fact, FactList } from '#ui/fact-list';
import { FactsFailure, Live } from '../live/live';
import { Card, Cards } from '../parts/cards';
import { Section } from '../parts/section';

export function CheckTimes() {
  return (
    <>
      <Fact name="Check-in">
        <Live>{({ settings }) => `ab ${clockText(settings.sameDayTurnover.checkinTime)}`}</Live>
      </Fact>
      <Fact name="Check-out">
        <Live>{({ settings }) => `bis ${clockText(settings.sameDayTurnover.checkoutTime)}`}</Live>
      </Fact>
    </>
  );
}

export function MaxGuests() {
  return (
    <Fact name="Gäste" note="Kleinkinder zählen mit">
      <Live>
        {({ tariff }) =>
          tariff?.maxGuests && `bis ${countText(tariff.maxGuests, 'Person', 'Personen')}`
        }
      </Live>
    </Fact>
  );
}

export function HouseRules() {
  return (
    <Section title="Gut zu wissen">
      <FactsFailure />
      <Cards>
        <Card title="An- und Abreise" icon={KeyRound}>
          <FactList>
            <CheckTimes />
            <Fact name="Schlüsselübergabe">nach Absprache</Fact>
            <Fact name="Späte Anreise">nach Absprache</Fact>
            <Fact name="Später Check-out" note="je nach Verfügbarkeit">
              buchbar
            </Fact>
          </FactList>
        </Card>
        <Card title="Hausregeln" icon={House}>
          <FactList>
            <MaxGuests />
            <Fact name="Ruhezeit">
              <Live>
                {({ settings: { stay } }) => clockRangeText(stay.quietFrom, stay.quietUntil)}
              </Live>
            </Fact>
            <Fact name="Haustiere">nicht erlaubt</Fact>
            <Fact name="Rauchen">nicht erlaubt</Fact>
            <Fact name="Offenes Feuer">nicht erlaubt</Fact>
          </FactList>
        </Card>
      </Cards>
    </Section>
  );
}
