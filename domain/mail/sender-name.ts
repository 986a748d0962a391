import { LIMITS } from '../limits';
import type { Mailbox } from './incoming-mail';

/** The name under which the apartment writes. */
export const SENDER_NAME = 'Lüttje Koje';

/** Who signs a mail. */
export const signatureName = (hosts: { names: string }): string => hosts.names || SENDER_NAME;

export const UNKNOWN_FIRST_NAME = 'Unbekannt';

const PARTICLE = /^(?:von|vom|van|de|der|den|zu|zur|ter|ten|da|di|el|al)$/i;

/** "Müller, Jan" and "Jan von der Heide" as a contact's two names. */
export function splitName({ name, address }: Mailbox): { firstName: string; lastName: string } {
  const tidy = name.replace(/\(.*?\)|["<>]|^'|'$|\s(?:via|über)\s.*/g, '').trim();
  const limited = (firstName: string, lastName: string) => ({
    firstName: firstName.trim().slice(0, LIMITS.name) || UNKNOWN_FIRST_NAME,
    lastName: lastName.trim().slice(0, LIMITS.name),
  });
  if (!tidy || tidy.includes('@')) return limited('', address.split('@')[0] ?? '');
  const [beforeComma = '', afterComma] = tidy.split(',');
  if (afterComma?.trim()) return limited(afterComma, beforeComma);
  const words = beforeComma.split(/\s+/);
  const particle = words.findIndex((word, index) => index > 0 && PARTICLE.test(word));
  const cut = particle > 0 ? particle : words.length - 1;
  return limited(words.slice(0, cut).join(' '), words.slice(cut).join(' '));
}
