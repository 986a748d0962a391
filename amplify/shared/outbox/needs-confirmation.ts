import type { Row } from '../../data/rows';
import { loadMask } from '../hide-secrets';
import type { MailLetter } from './outbox-letter';

/** An editor may correct a guest's address, but must not get the guest's secrets by naming their own. */
export async function needsConfirmation(
  { subject, text, followsContact, automatic, basis }: MailLetter,
  contact: Row<'Contact'> | undefined,
): Promise<boolean> {
  if (!followsContact || !contact?.emailUnconfirmed) return false;
  // A timed mail may say where the key is in words that no mask knows.
  if (automatic && basis) return true;
  const words = `${subject}\n${text}`;
  return (await loadMask())(words) !== words;
}
