import { expect, test } from 'vitest';
import { UNSTATED_APARTMENT } from './apartment';
import { factGaps } from './fact-gaps';
import { parsePosition } from './position';
import { amenitiesOf, glanceOf, includedOf } from './stated-facts';

test.each([
  ['53.5612, 7.1034', '53.5612, 7.1034'],
  ['(53,5612, 7,1034)', '53.5612, 7.1034'],
  ['53,5612° N, 7,1034° O', '53.5612, 7.1034'],
  ['53.5612 7.1034', '53.5612, 7.1034'],
  [`53°33'36.0"N 7°06'00.0"E`, '53.56, 7.1'],
  ['https://www.google.com/maps/place/x/@53.1,7.9,17z/data=!3d53.56!4d7.1', '53.56, 7.1'],
  ['https://www.openstreetmap.org/#map=17/53.56/7.1', '53.56, 7.1'],
  ['https://maps.apple.com/?ll=53.56%2C7.1', '53.56, 7.1'],
  ['7.1034, 53.5612', undefined],
  ['Am Deich 1', undefined],
])('the position %j is read as %j', (typed, position) => {
  expect(parsePosition(typed)).toBe(position);
});

test('a new site states nothing about the apartment, and the checklist asks for all of it', () => {
  const facts = UNSTATED_APARTMENT;
  expect([...glanceOf(facts), ...amenitiesOf(facts), ...includedOf(facts)]).toEqual([]);
  expect(factGaps(facts)).toHaveLength(8);
});

test('only what is ticked or typed is listed, and nothing twice', () => {
  const amenities = { wifi: true, tv: false };
  const facts = { ...UNSTATED_APARTMENT, amenities, otherAmenities: '- Sauna\n\nWLAN' };
  expect(amenitiesOf(facts)).toEqual(['WLAN', 'Sauna']);
});
