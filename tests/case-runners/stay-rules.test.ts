import { expect, test } from 'vitest';
import { staySpan } from '#domain/availability/day-parts';
import { instantObstacle } from '#domain/pricing/instant-obstacle';
import { quoteStay } from '#domain/pricing/quote';
import { DEFAULT_SETTINGS } from '#domain/settings/public-settings';
import { readCases } from './read-cases';

const { tariffs, cases } = readCases('stay-rules.json', { cases: [] });

function settingsOf({ priceRules, leadDays, sameDayTurnover, seasonRule }) {
  const defaults = DEFAULT_SETTINGS;
  return {
    ...defaults,
    stay: { ...defaults.stay, seasonRule: seasonRule ?? defaults.stay.seasonRule },
    priceRules: { ...defaults.priceRules, ...priceRules },
    instantBooking: { enabled: true, leadDays: leadDays ?? defaults.instantBooking.leadDays },
    sameDayTurnover: { ...defaults.sameDayTurnover, allowSameDayTurnover: sameDayTurnover },
  };
}

test.for(cases)('stay rules: $name', (given) => {
  const { checkIn, checkOut, adults, childAges, today } = given;
  const settings = settingsOf(given);
  const taken = given.taken.map(({ from, to }) => staySpan({ checkIn: from, checkOut: to }));
  const request = { checkIn, checkOut, guests: adults + childAges.length, childAges };

  const obstacle = instantObstacle(request, { tariffs, settings, taken, today });
  const quote = quoteStay({ ...request, taken, isReturning: given.returning }, tariffs, settings);
  expect({ ...quote, instant: obstacle === undefined }).toMatchObject(given.expect);
});
