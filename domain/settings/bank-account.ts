import { isValidBIC, isValidIBAN } from 'ibantools';
import { z } from 'zod';
import { line } from '../input/fields';
import type { SettingDefinition } from './setting-definition';
import { blankOr } from './setting-fields';

/** Empty until the hosts fill it in. IBAN and BIC are stored in capitals, without spaces. */
export interface BankAccount {
  accountHolder: string;
  iban: string;
  bic: string;
  bankName: string;
}

/** The most that a GiroCode can carry. */
const HOLDER_LENGTH = 70;

const bankCode = (label: string) =>
  line(label, 60).overwrite((typed) =>
    typed
      .toUpperCase()
      .replace(/[\s\p{Cf}.-]/gu, '')
      .replace(new RegExp(`^${label}:?`), ''),
  );

export const BANK_ACCOUNT: SettingDefinition<BankAccount> = {
  key: 'bankAccount',
  defaults: { accountHolder: '', iban: '', bic: '', bankName: '' },
  schema: z
    .object({
      accountHolder: blankOr(line('Kontoinhaber', HOLDER_LENGTH)),
      iban: blankOr(
        bankCode('IBAN').refine(
          (iban) => isValidIBAN(iban),
          'Diese IBAN stimmt nicht. Bitte prüfen Sie sie auf Zahlendreher.',
        ),
      ),
      bic: blankOr(bankCode('BIC').refine(isValidBIC, 'Eine BIC hat 8 oder 11 Zeichen.')),
      bankName: blankOr(line('Bank', 100)),
    })
    .refine(({ iban, accountHolder }) => !iban || accountHolder, {
      path: ['accountHolder'],
      error: 'Zur IBAN gehört der Name des Kontoinhabers.',
    }),
};

export const hasBankAccount = ({ iban, accountHolder }: BankAccount): boolean =>
  Boolean(iban && accountHolder);

/** DE89 3704 0044 0532 0130 00 */
export const formatIban = (iban: string): string => iban.replace(/(.{4})(?=.)/g, '$1 ');
