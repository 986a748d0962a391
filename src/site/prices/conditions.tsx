import { CalendarX, Landmark, Users, Wallet } from 'lucide-react';
import { Link } from 'react-router-dom';
import { ratesOn } from '#domain/pricing/resort-tax';
import type { Tariff } from '#domain/pricing/tariff';
import { paymentSteps } from '#domain/texts/payment-wording';
import {
  cancellationRows,
  comingRatesTexts,
  countText,
  priceText,
  yearlyDayText,
} from '#domain/texts/wording';
import { Fact, FactList } from '#ui/fact-list';
import type { Facts } from '../live/use-facts';
import { Card, Cards } from '../parts/cards';
import { seasonsAhead } from './seasons';

function FurtherGuests({ settings: { stay }, tariffs, tariff, today }: Facts) {
  const seasons = seasonsAhead(tariffs, today);
  const across = (rate: (tariff: Tariff) => number | null | undefined) => {
    const rates = seasons.map((season) => rate(season.tariff) ?? 0);
    if (rates.length === 0) return 'auf Anfrage';
    const [low, high] = [Math.min(...rates), Math.max(...rates)];
    if (low !== high) return `${priceText(low)} bis ${priceText(high)}, je nach Saison`;
    return high === 0 ? 'kostenlos' : priceText(high);
  };
  return (
    <Card title="Weitere Person" icon={Users}>
      <p>
        Pro Nacht, nach dem Alter bei der Anreise.
        {!!tariff?.maxGuests &&
          ` Die Wohnung bietet Platz für höchstens ${countText(tariff.maxGuests, 'Person', 'Personen')}, Kleinkinder eingerechnet.`}
      </p>
      <FactList>
        {stay.childFromAge > 0 && (
          <Fact name={`0 bis ${stay.childFromAge - 1} Jahre`}>kostenlos</Fact>
        )}
        {stay.childFromAge < stay.adultFromAge && (
          <Fact name={`${stay.childFromAge} bis ${stay.adultFromAge - 1} Jahre`}>
            {across((t) => t.extraPersonRate)}
          </Fact>
        )}
        <Fact name={`ab ${stay.adultFromAge} Jahren`}>
          {across((t) => t.extraAdultRate ?? t.extraPersonRate)}
        </Fact>
        <Fact name="Reisebett und Hochstuhl" note="auf Anfrage">
          kostenlos
        </Fact>
      </FactList>
    </Card>
  );
}

export function Conditions({ facts }: { facts: Facts }) {
  const { resortTax: tax, payment, cancellation, stay } = facts.settings;
  const rates = ratesOn(facts.today, tax);
  const coming = comingRatesTexts(tax, facts.today).join('; ');
  return (
    <>
      <p>
        {stay.seasonRule === 'ARRIVAL'
          ? 'Für Ihren ganzen Aufenthalt gilt der Preis des Anreisetags, auch wenn die Saison dazwischen wechselt.'
          : 'Jede Nacht kostet den Preis der Saison, in die sie fällt.'}{' '}
        <Link to="/fruehstueck">Frühstück</Link> und <Link to="/extras">Extras</Link> kommen nur
        hinzu, wenn Sie sie bestellen.
      </p>
      <Cards>
        <FurtherGuests {...facts} />
        <Card title="Gästebeitrag" icon={Landmark}>
          <p>
            Die Kurtaxe der Gemeinde fällt pro Nacht und Person ab {tax.fromAge} Jahren an. Sie
            zahlen sie bei der Anreise.{coming && ` Neue Sätze: ${coming}.`}
          </p>
          <FactList>
            <Fact name={`${yearlyDayText(tax.highFrom)} bis ${yearlyDayText(tax.highUntil)}`}>
              {priceText(rates.highRate)}
            </Fact>
            <Fact name="im übrigen Jahr">{priceText(rates.lowRate)}</Fact>
          </FactList>
        </Card>
      </Cards>
      <Cards>
        <Card title="Zahlung" icon={Wallet}>
          <p>Eine Anfrage kostet nichts. Sie zahlen erst, wenn Ihre Buchung bestätigt ist.</p>
          <FactList>
            {paymentSteps(payment).map(({ what, when }) => (
              <Fact key={what} name={what}>
                {when}
              </Fact>
            ))}
          </FactList>
        </Card>
        <Card title="Stornierung" icon={CalendarX}>
          <p>
            Als Anteil des Unterkunftspreises. Alles Weitere steht in den <Link to="/agb">AGB</Link>
            .
          </p>
          <FactList>
            {cancellationRows(cancellation.scale).map(({ notice, fee }) => (
              <Fact key={notice} name={notice}>
                {fee}
              </Fact>
            ))}
          </FactList>
        </Card>
      </Cards>
    </>
  );
}
