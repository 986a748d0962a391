import { alerts } from './alerts';

/** Copies, and says whether that worked: a browser may refuse. */
export async function copyText(text: string, name: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    alerts.success(`${name} kopiert`);
  } catch {
    alerts.error('Der Browser erlaubt das Kopieren nicht. Bitte markieren Sie den Text von Hand.');
  }
}
