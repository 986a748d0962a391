import type { z } from 'zod';

const REQUIRED = 'Bitte füllen Sie dieses Feld aus.';

/** For the checks of a schema that bring no message of their own, in forms and on the server. */
export const germanMessage: z.core.$ZodErrorMap = (issue) => {
  if (issue.input == null || issue.input === '') return REQUIRED;
  if (issue.code === 'too_small') {
    if (issue.origin === 'string')
      return `Bitte geben Sie mindestens ${issue.minimum} Zeichen ein.`;
    return `Der Wert muss ${issue.inclusive ? 'mindestens' : 'größer als'} ${issue.minimum} sein.`;
  }
  if (issue.code === 'too_big') {
    const maximum = issue.maximum.toLocaleString('de-DE');
    if (issue.origin === 'string') return `Bitte verwenden Sie höchstens ${maximum} Zeichen.`;
    return `Der Wert darf höchstens ${maximum} sein.`;
  }
  if (issue.code === 'invalid_format' && issue.format === 'email') {
    return 'Bitte geben Sie eine gültige E-Mail-Adresse ein.';
  }
  return 'Bitte prüfen Sie diese Eingabe.';
};
