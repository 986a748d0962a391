/** One word, with or without "van" or "de" before it. "Frau Janssen" is more than that. */
export const isSurnameAlone = (name: string): boolean =>
  /^(?:(?:van|von|vom|de|den|der|ten|ter|zu|zur) )*\S+$/iu.test(name.trim());

/** "Moin Janssen" would be rude, and whether it is Frau or Herr Janssen is not known. */
export const greeting = (name: string): string => (isSurnameAlone(name) ? 'Moin' : `Moin ${name}`);
