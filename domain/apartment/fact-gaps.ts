import type { Apartment } from './apartment';
import { amenitiesOf, includedOf } from './stated-facts';

/** What guests ask about and the hosts have not stated yet. */
export function factGaps(facts: Apartment): string[] {
  const stated = {
    Größe: facts.squareMetres,
    Zimmer: facts.rooms ?? facts.bedrooms,
    Betten: facts.beds,
    Etage: facts.floor || facts.stairs,
    Ausstattung: amenitiesOf(facts).length,
    'was im Preis enthalten ist': includedOf(facts).length,
    Parken: facts.parking,
    'Anschrift oder Position': facts.address || facts.position,
  };
  return Object.entries(stated).flatMap(([name, value]) => (value ? [] : name));
}
