import { Circle, CircleCheck } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import {
  checkPassword,
  MINIMUM_PASSWORD_LENGTH,
  type PasswordRule,
} from '#domain/users/password-rules';
import styles from './sign-in.module.css';

const TEXTS = {
  en: {
    title: 'Password requirements',
    met: 'met',
    open: 'not met',
    length: `At least ${MINIMUM_PASSWORD_LENGTH} characters`,
    upperCase: 'An uppercase letter (A–Z)',
    lowerCase: 'A lowercase letter (a–z)',
    digit: 'A number',
    symbol: 'A symbol, such as ! ? - #',
    match: 'Passwords match',
  },
  de: {
    title: 'Anforderungen an das Passwort',
    met: 'erfüllt',
    open: 'offen',
    length: `Mindestens ${MINIMUM_PASSWORD_LENGTH} Zeichen`,
    upperCase: 'Ein Großbuchstabe (A–Z)',
    lowerCase: 'Ein Kleinbuchstabe (a–z)',
    digit: 'Eine Ziffer',
    symbol: 'Ein Sonderzeichen wie ! ? - #',
    match: 'Beide Eingaben stimmen überein',
  },
} satisfies Record<string, Record<PasswordRule | 'title' | 'met' | 'open', string>>;

/** Follows the fields `newPassword` and `confirmPassword` of the form around it. */
export function PasswordChecklist({ language }: { language: keyof typeof TEXTS }) {
  const { newPassword = '', confirmPassword = '' } = useWatch<Record<string, string>>();
  const texts = TEXTS[language];
  return (
    <ul className={styles.checklist} aria-label={texts.title}>
      {checkPassword(newPassword, confirmPassword).map(({ rule, met }) => (
        <li key={rule} data-met={met}>
          {met ? <CircleCheck size={16} aria-hidden /> : <Circle size={16} aria-hidden />}
          {texts[rule]}
          <span className="visually-hidden">: {met ? texts.met : texts.open}</span>
        </li>
      ))}
    </ul>
  );
}
