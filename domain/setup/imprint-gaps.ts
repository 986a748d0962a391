import { keysOf } from '../keys-of';
import type { PublicSettings } from '../settings/public-settings';

/** What § 5 DDG asks of every Impressum. */
const MANDATORY = {
  names: 'Namen',
  street: 'Straße',
  postalCode: 'Postleitzahl',
  city: 'Ort',
  email: 'E-Mail',
  phone: 'Telefon',
};

export const imprintGaps = (hosts: PublicSettings['hosts']): string[] =>
  keysOf(MANDATORY)
    .filter((field) => !hosts[field])
    .map((field) => MANDATORY[field]);
