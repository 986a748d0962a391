import { keysOf } from '../keys-of';
import { AMENITIES, INCLUDED, type Apartment, type Ticks } from './apartment';

function listed<Key extends string>(
  labels: Record<Key, string>,
  ticks: Ticks<Record<Key, string>>,
  others: string,
): string[] {
  const ticked = keysOf(labels).flatMap((key) => (ticks[key] ? labels[key] : []));
  const typed = others.split('\n').map((line) => line.replace(/^\s*[-•] /, '').trim());
  return [...new Set([...ticked, ...typed.filter(Boolean)])];
}

export const amenitiesOf = ({ amenities, otherAmenities }: Apartment) =>
  listed(AMENITIES, amenities, otherAmenities);

export const includedOf = ({ included, otherIncluded }: Apartment) =>
  listed(INCLUDED, included, otherIncluded);

const counted = (count: number | null, unit: string) =>
  count ? `${String(count).replace('.', ',')}\u00a0${unit}` : '';

const joined = (separator: string, ...parts: string[]) => parts.filter(Boolean).join(separator);

/** The facts that a guest looks for first, as far as they are stated. */
export function glanceOf(facts: Apartment) {
  const { rooms, bedrooms, bathrooms } = facts;
  const baths = counted(bathrooms, bathrooms === 1 ? 'Bad' : 'Bäder');
  const layout = joined(', ', counted(rooms, 'Zimmer'), counted(bedrooms, 'Schlafzimmer'), baths);
  const all = [
    { key: 'size', name: 'Größe', value: counted(facts.squareMetres, 'm²') },
    { key: 'rooms', name: 'Räume', value: layout },
    { key: 'beds', name: 'Betten', value: facts.beds },
    { key: 'thirdBed', name: 'Die dritte Person schläft', value: facts.thirdBed },
    { key: 'floor', name: 'Etage und Stufen', value: joined('\n', facts.floor, facts.stairs) },
    { key: 'parking', name: 'Parken', value: facts.parking },
  ] as const;
  return all.filter(({ value }) => value);
}
