import { expect, test } from 'vitest';
import { agreedPriceLine } from '#domain/pricing/price-lines';
import { bothChangedTerms } from './price-review';

const booking = (agreed) => ({ priceLines: agreed ? [agreedPriceLine(agreed * 100)] : [] });

test.each([
  ['notes here and dates there', ['notes'], {}, ['checkOutDate'], null, false],
  ['dates here and notes there', ['checkOutDate'], {}, ['notes'], null, false],
  ['arrival here and departure there', ['checkInDate'], {}, ['checkOutDate'], null, true],
  ['a discount here and its kind there', ['discount'], {}, ['discountType'], null, true],
  ['a confirmation here and guests there', ['status'], {}, ['numberOfGuests'], null, true],
  ['the tariff here and an agreed price there', [], { price: 'TARIFF' }, [], 500, true],
  ['dates here and an agreed price there', ['checkOutDate'], { price: 'KEEP' }, [], 500, true],
  ['two agreed prices', ['basePrice'], { basePrice: 700 }, [], 500, true],
  ['our own agreed price, found stored', ['basePrice'], { basePrice: 700 }, [], 700, false],
])('with %s, the price is shown again or not', (_, edited, values, theirs, agreed, expected) => {
  const attempt = { before: booking(null), values, edited };
  expect(bothChangedTerms(booking(agreed), attempt, theirs)).toBe(expected);
});
