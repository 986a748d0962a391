import { expect, test } from 'vitest';
import { cancellationFee } from '#domain/payments/cancellation';
import { quoteStay } from '#domain/pricing/quote';
import { DEFAULT_SETTINGS } from '#domain/settings/public-settings';
import { readCases } from './read-cases';

const { tariffs, cases } = readCases('quotes.json', { cases: [] });

test.for(cases)('quote: $name', ({ expect: answer, adults, childAges, seasonRule, ...request }) => {
  const settings = { ...DEFAULT_SETTINGS, stay: { ...DEFAULT_SETTINGS.stay, seasonRule } };
  const party = { guests: adults + childAges.length, childAges };
  const quote = quoteStay({ ...request, ...party }, tariffs[request.tariffs], settings);
  if ('refuse' in answer) return expect(quote).toBeUndefined();

  const { checkIn, cancelledOn } = request;
  const cancellationFeeCents =
    cancelledOn &&
    quote &&
    cancellationFee(quote.accommodationCents, settings.cancellation.scale, checkIn, cancelledOn);
  expect({ ...quote, cancellationFeeCents }).toMatchObject(answer);
});
