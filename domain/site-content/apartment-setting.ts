import { z } from 'zod';
import {
  AMENITIES,
  APARTMENT_KEY,
  INCLUDED,
  UNSTATED_APARTMENT,
  type Apartment,
} from '../apartment/apartment';
import { parsePosition } from '../apartment/position';
import { line, text, wholeNumber } from '../input/fields';
import { keysOf } from '../keys-of';
import type { SettingDefinition } from '../settings/setting-definition';
import { blankOr } from '../settings/setting-fields';

function amount(label: string, max: number) {
  const message = `„${label}“ muss zwischen 1 und ${max} liegen.`;
  return z.number(message).min(1, message).max(max, message).nullable();
}

const ticks = <Key extends string>(labels: Record<Key, string>) =>
  z.partialRecord(z.enum(keysOf(labels)), z.boolean().optional());

const phrase = (label: string) => blankOr(line(label, 200));

const position = line('Position', 1000).transform((typed, context) => {
  const parsed = parsePosition(typed);
  if (!parsed) context.addIssue('Bitte geben Sie Koordinaten in Deutschland an, etwa 53.56, 7.10.');
  return parsed ?? z.NEVER;
});

const distance = z.object({
  place: line('Ziel', 60),
  note: blankOr(line('Was es dort gibt', 100)),
  distance: line('Entfernung', 40).refine(
    (typed) => /\p{L}/u.test(typed),
    'Bitte nennen Sie die Einheit, etwa 800 m oder 9 km.',
  ),
});

const schema = z.object({
  squareMetres: amount('Wohnfläche', 500),
  rooms: amount('Zimmer', 20),
  bedrooms: wholeNumber('Schlafzimmer', 1, 10).nullable(),
  bathrooms: wholeNumber('Bäder', 1, 10).nullable(),
  beds: phrase('Betten'),
  thirdBed: phrase('Die dritte Person schläft'),
  floor: phrase('Etage'),
  stairs: phrase('Treppen und Stufen'),
  amenities: ticks(AMENITIES),
  otherAmenities: blankOr(text('Weitere Ausstattung', 1000)),
  included: ticks(INCLUDED),
  otherIncluded: blankOr(text('Außerdem enthalten', 1000)),
  parking: phrase('Parken'),
  distances: z.array(distance).max(15, 'Es sind höchstens 15 Entfernungen möglich.'),
  address: phrase('Anschrift der Wohnung'),
  position: blankOr(position),
});

export const APARTMENT_FACTS: SettingDefinition<Apartment> = {
  key: APARTMENT_KEY,
  schema,
  defaults: UNSTATED_APARTMENT,
  isPublic: true,
};
