import { expect, test } from 'vitest';
import { UNSTATED_APARTMENT } from '#domain/apartment/apartment';
import { rentalData } from './structured-data';

const dataOf = (facts: object) =>
  rentalData({
    settings: undefined,
    apartment: { ...UNSTATED_APARTMENT, ...facts },
    image: '',
    description: '',
  });

test('search engines get the stated facts and no others', () => {
  expect(dataOf({})).toMatchObject({ containsPlace: undefined, geo: undefined });
  const stated = dataOf({ squareMetres: 48, amenities: { wifi: true }, position: '53.56, 7.1' });
  expect(stated.geo).toMatchObject({ latitude: 53.56, longitude: 7.1 });
  expect(stated.containsPlace).toEqual({
    '@type': 'Apartment',
    floorSize: { '@type': 'QuantitativeValue', value: 48, unitCode: 'MTK' },
    amenityFeature: [{ '@type': 'LocationFeatureSpecification', name: 'WLAN', value: true }],
  });
});
