import { LIMITS } from '../../limits';
import type { PublicSettings } from '../../settings/public-settings';

// Sections of the privacy page that are true only while a feature is switched on.

export function pushSection({ push, pushWithGuestDetails }: PublicSettings['processing']): string {
  if (!push) return '';
  const content = pushWithGuestDetails
    ? 'Die Mitteilung kann Ihren Namen, Ihre E-Mail-Adresse, den Betreff und Ihre Reisedaten enthalten.'
    : 'Die Mitteilung enthält weder Ihren Namen noch Ihre Kontaktdaten.';
  return `## Mitteilungen auf unser Telefon

Damit wir rasch antworten können, meldet uns der Dienst ntfy neue Nachrichten auf unser Telefon. ${content} Grundlage ist unser berechtigtes Interesse an einer schnellen Antwort (Art. 6 Abs. 1 lit. f DSGVO).`;
}

export function instantBookingSection({ enabled }: PublicSettings['instantBooking']): string {
  if (!enabled) return '';
  return `## Wenn Sie „Jetzt buchen“ wählen

Wir speichern Ihren Namen, Ihre E-Mail-Adresse, die Reisedaten, die Zahl der Gäste und das Alter der Kinder und schicken Ihnen einen Link, der ${LIMITS.instantLinkHours} Stunden gilt. Wir vermerken, wann Sie ihn öffnen, um die Wohnung für Sie freizuhalten. Ob Sie sofort buchen können und zu welchem Preis, ergibt sich automatisch aus Belegung, Buchungsregeln und Ihren bisherigen Buchungen bei uns. Abgelehnt wird dabei niemand: Kommt keine Buchung zustande, bearbeiten wir Ihren Wunsch persönlich als Anfrage. Grundlage ist die Anbahnung eines Vertrags (Art. 6 Abs. 1 lit. b DSGVO).`;
}

export function fraudModelSection(model: string | undefined): string {
  if (!model) return '';
  return `## Prüfung von E-Mails durch ein KI-Modell

Absender, Betreff und Text eingehender E-Mails lassen wir zusätzlich von einem Sprachmodell des Dienstes Amazon Bedrock auf Betrugsversuche prüfen. Die Einschätzung dient nur dem Sortieren; über Ihre Anfrage entscheiden wir selbst. Grundlage ist unser berechtigtes Interesse am Schutz vor Betrug (Art. 6 Abs. 1 lit. f DSGVO).`;
}

export function analyticsSection(host: string | undefined): string {
  if (!host) return '';
  return `## Besucherstatistik

Nur wenn Sie einwilligen, meldet Ihr Browser die aufgerufenen Seiten an den Statistikdienst unter ${host.replace(/^https?:\/\//, '')}. Der Dienst erhält dabei die Adresse der Seite, Ihre IP-Adresse und die Kennung Ihres Browsers, aber keine Formulareingaben. Grundlage ist Ihre Einwilligung (Art. 6 Abs. 1 lit. a DSGVO, § 25 Abs. 1 TDDDG). Sie können sie jederzeit über „Cookie-Einstellungen“ auf dieser Seite widerrufen.`;
}
