import { keysOf } from '../keys-of';

export const MINIMUM_PASSWORD_LENGTH = 12;

// The user pool counts basic Latin letters only, so "Ä" is neither upper case nor a symbol.
const RULES = {
  length: (password: string) => password.length >= MINIMUM_PASSWORD_LENGTH,
  upperCase: (password: string) => /[A-Z]/.test(password),
  lowerCase: (password: string) => /[a-z]/.test(password),
  digit: (password: string) => /\d/.test(password),
  symbol: (password: string) => /[ -/:-@[-`{-~]/.test(password.trim()),
  match: (password: string, confirmation: string) => password !== '' && password === confirmation,
};

export type PasswordRule = keyof typeof RULES;

export function checkPassword(password: string, confirmation: string) {
  return keysOf(RULES).map((rule) => ({
    rule,
    met: RULES[rule](password, confirmation),
  }));
}

export const isAcceptablePassword = (password: string, confirmation: string): boolean =>
  checkPassword(password, confirmation).every(({ met }) => met);
