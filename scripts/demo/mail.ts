import { berlinDay } from '#domain/days/berlin-time';
import { addDays } from '#domain/days/day';
import { formatDayLong } from '#domain/days/day-wording';
import { formatDay } from '#domain/days/format-day';
import type { Demo } from '.';

export const order = 40;

const PASSED = 'Authentication-Results: mx.example.org; spf=pass; dkim=pass; dmarc=pass';

function mime(headers: string[], body: string): string {
  const common = [
    'To: info@example.org',
    `Date: ${new Date().toUTCString()}`,
    'Content-Type: text/plain; charset=utf-8',
  ];
  return [...headers, ...common, '', body].join('\r\n');
}

export default async function (demo: Demo): Promise<void> {
  const inDays = (days: number) => addDays(berlinDay(new Date()), days);
  const mails = [
    mime(
      [
        PASSED,
        'From: Hanna Mustergast <hanna.mustergast@example.org>',
        'Subject: Eine Woche an der Küste',
      ],
      `Moin,\n\nist die Wohnung vom ${formatDayLong(inDays(200))} bis ${formatDayLong(inDays(207))} noch frei? Wir sind 2 Erwachsene und 1 Kind (6 Jahre).\n\nViele Grüße\nHanna Mustergast`,
    ),
    mime(
      [
        PASSED,
        'From: Beispielportal <noreply@portal.example>',
        'Reply-To: Ole Musterfahrer <ole.musterfahrer@example.org>',
        'Subject: Neue Anfrage für Ihre Unterkunft',
      ],
      `Anreise: ${formatDay(inDays(230))}\nAbreise: ${formatDay(inDays(235))}\nErwachsene: 2\n\nNachricht: Können wir unsere Fahrräder unterstellen?`,
    ),
    mime(
      [PASSED, 'From: Beispielportal <noreply@portal.example>', 'Subject: Neue Anfrage'],
      `Name: Gesa Musterruferin\nTelefon: 030 23125 042\n\nGeht es vom ${formatDay(inDays(250))} bis ${formatDay(inDays(254))} oder vom ${formatDay(inDays(257))} bis ${formatDay(inDays(261))}? Wir sind zu zweit.`,
    ),
    mime(
      [
        'From: Dr. Max Musterscheck <musterscheck@freemail.example>',
        'Reply-To: reiseagent@postfach.example',
        'Subject: Reservierung Ihrer Unterkunft',
      ],
      'Guten Tag Eigentümer,\n\nmeine Firma sendet Ihnen einen Scheck über 6.500 Euro. Behalten Sie die Miete und überweisen Sie den Restbetrag an meinen Reiseagenten.',
    ),
  ];
  for (const mail of mails) await demo.receiveMail(mail);
}
