import { formatNights } from '#domain/days/format-day';
import { countText } from '#domain/texts/wording';
import { Fact, FactList } from '#ui/fact-list';
import { CheckTimes, MaxGuests } from '../apartment/house-rules';
import { Live } from '../live/live';

/** What a visitor wants to know just before enquiring. */
export function StayFacts() {
  return (
    <FactList>
      <Fact name="Mindestaufenthalt" note="kürzer auf Anfrage, mit Kurzaufenthaltszuschlag">
        <Live>{({ tariff }) => tariff?.minimumStay && formatNights(tariff.minimumStay)}</Live>
      </Fact>
      <MaxGuests />
      <CheckTimes />
      <Fact name="Haustiere">nicht erlaubt</Fact>
      <Fact name="Unsere Antwort">
        <Live>
          {({ settings }) =>
            `binnen ${countText(settings.stay.replyWithinHours, 'Stunde', 'Stunden')}`
          }
        </Live>
      </Fact>
    </FactList>
  );
}
