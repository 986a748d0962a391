import { CalendarX, Landmark, Users, Wallet } from 'lucide-react';
import { PRICES } from '#domain/blocks/pages/prices';
import { ratesOn } from '#domain/pricing/resort-tax';
import type { Tariff } from '#domain/pricing/tariff';
import { paymentSteps } from '#domain/texts/payment-wording';
import { discountSentence, gapSentence } from '#domain/texts/rule-wording';
import {
  cancellationRows,
  comingRatesTexts,
  priceText,
  yearlyDayText,
} from '#domain/texts/wording';
import { Fact, FactList } from '#ui/fact-list';
import { BlockText } from '../blocks/block-text';
import { BlockCard } from '../blocks/blocks';
import type { Facts } from '../live/use-facts';
import { Cards } from '../parts/cards';
import { seasonsAhead } from './seasons';

function FurtherGuests({ settings: { stay }, tariffs, today }: Facts) {
  const seasons = seasonsAhead(tariffs, today);
  const across = (rate: (tariff: Tariff) => number | null | undefined) => {
    const rates = seasons.map((season) => rate(season.tariff) ?? 0);
    if (rates.length === 0) return 'auf Anfrage';
    const [low, high] = [Math.min(...rates), Math.max(...rates)];
    if (low !== high) return `${priceText(low)} bis ${priceText(high)}, je nach Saison`;
    return high === 0 ? 'kostenlos' : priceText(high);
  };
  return (
    <BlockCard block={PRICES.furtherGuests} icon={Users}>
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
      </FactList>
    </BlockCard>
  );
}

export function Conditions({ facts }: { facts: Facts }) {
  const { resortTax: tax, payment, cancellation, stay, priceRules } = facts.settings;
  const rates = ratesOn(facts.today, tax);
  const coming = comingRatesTexts(tax, facts.today).join('; ');
  const rules = [discountSentence(priceRules), gapSentence(priceRules)].filter(Boolean);
  return (
    <>
      <BlockText block={stay.seasonRule === 'ARRIVAL' ? PRICES.byArrival : PRICES.byNight} />
      {rules.map((rule) => (
        <p key={rule} data-from="settings">
          {rule}
        </p>
      ))}
      <Cards>
        <FurtherGuests {...facts} />
        <BlockCard block={PRICES.resortTax} icon={Landmark}>
          <FactList>
            <Fact name="Pro Nacht und Person">ab {tax.fromAge} Jahren</Fact>
            <Fact name={`${yearlyDayText(tax.highFrom)} bis ${yearlyDayText(tax.highUntil)}`}>
              {priceText(rates.highRate)}
            </Fact>
            <Fact name="im übrigen Jahr">{priceText(rates.lowRate)}</Fact>
            {coming && <Fact name="Neue Sätze">{coming}</Fact>}
          </FactList>
        </BlockCard>
      </Cards>
      <Cards>
        <BlockCard block={PRICES.payment} icon={Wallet}>
          <FactList>
            {paymentSteps(payment).map(({ what, when }) => (
              <Fact key={what} name={what}>
                {when}
              </Fact>
            ))}
          </FactList>
        </BlockCard>
        <BlockCard block={PRICES.cancellation} icon={CalendarX}>
          <FactList>
            {cancellationRows(cancellation.scale).map(({ notice, fee }) => (
              <Fact key={notice} name={notice}>
                {fee}
              </Fact>
            ))}
          </FactList>
        </BlockCard>
      </Cards>
    </>
  );
}
