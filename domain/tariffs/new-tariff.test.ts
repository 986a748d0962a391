import { expect, test } from 'vitest';
import { newTariffStart } from './new-tariff';
import { standardTariffs } from './standard-tariffs';

test("a new tariff starts with today's rules and surcharge", () => {
  const own = standardTariffs(2027).map((tariff) => ({
    ...tariff,
    minimumStay: 5,
    maxGuests: 2,
    cleaningFee: 35,
    shortStayRatePerNight: tariff.baseRatePerNight + 20,
  }));
  expect(newTariffStart(own, '2027-07-03')).toMatchObject({
    fields: { minimumStay: 5, maxGuests: 2, cleaningFee: 35, priority: 0, isActive: true },
    surcharge: 20,
  });
});

test('the very first tariff starts with the standard ones', () => {
  expect(newTariffStart([], '2027-07-03')).toMatchObject({
    fields: { minimumStay: 3, maxGuests: 3, extraAdultRate: 20 },
    surcharge: 40,
  });
});
