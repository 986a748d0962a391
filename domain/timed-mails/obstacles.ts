import type { MailTemplate } from '../mail/placeholders';
import { hasBankAccount, type BankAccount } from '../settings/bank-account';
import type { TimedMailKind } from './timed-mail-kinds';

const ASKS_FOR_MONEY: readonly TimedMailKind[] = ['depositReminder', 'balanceReminder'];
const TYPED_IBAN = /\b[A-Z]{2}\d{2}(?: ?[\dA-Z]){11}/;

/** Why a filled mail must not go out, in words for the hosts. */
export function obstacleTo(
  kind: TimedMailKind,
  { subject, body }: MailTemplate,
  bank: BankAccount,
): string | undefined {
  if (ASKS_FOR_MONEY.includes(kind) && !hasBankAccount(bank) && !TYPED_IBAN.test(body))
    return 'In den Einstellungen fehlt Ihre Bankverbindung.';
  if (!subject || !body.trim())
    return 'Von der Vorlage bleibt nichts übrig, weil ihren Platzhaltern die Werte fehlen.';
  return undefined;
}
