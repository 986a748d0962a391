import { factGaps } from '#domain/apartment/fact-gaps';
import { yearOf, type Day } from '#domain/days/day';
import { missingTaxDetails } from '#domain/invoices/invoice-requirements';
import { hasBankAccount } from '#domain/settings/bank-account';
import { imprintGaps } from '#domain/setup/imprint-gaps';
import { formatDayRange, uncoveredDays } from '#domain/tariffs/coverage';
import type { SetupFacts } from './setup-facts';

const OWN_DETAILS = '/admin/settings?tab=hosts';

/** What the records show to be missing. Each goes from the list by itself once it is done. */
export function openTasks(
  { settings, account, invoicing, apartment, hasPhoto, explainsKey, tariffs }: SetupFacts,
  today: Day,
) {
  const missing = imprintGaps(settings.hosts);
  const taxGaps = missingTaxDetails(settings.hosts, invoicing);
  const unstated = factGaps(apartment);
  const nextYear = yearOf(today) + 1;
  const [gap] = uncoveredDays({ from: today, to: `${nextYear}-12-31` }, tariffs);
  return [
    missing.length > 0 && {
      title: 'Impressum vervollständigen',
      detail: `Es fehlen: ${missing.join(', ')}.`,
      to: OWN_DETAILS,
    },
    !hasBankAccount(account) && {
      title: 'Bankverbindung eintragen',
      detail: 'Ohne sie wissen Gäste nicht, wohin sie überweisen.',
      to: OWN_DETAILS,
    },
    taxGaps.length > 0 && {
      title: 'Steuerangaben eintragen',
      detail: `Ohne sie lässt sich keine Rechnung ausstellen. Es fehlt: ${taxGaps.join(' und ').replace(/\.$/, '')}.`,
      to: '/admin/settings?tab=invoicing',
    },
    unstated.length > 0 && {
      title: 'Die Wohnung beschreiben',
      detail: `Gäste fragen danach. Es fehlen: ${unstated.join(', ')}.`,
      to: '/admin/texts?tab=apartment',
    },
    !hasPhoto && {
      title: 'Eigene Fotos hochladen',
      detail: 'Bis dahin zeigt die Website Illustrationen.',
      to: '/admin/gallery',
    },
    !explainsKey && {
      title: 'Die Schlüsselübergabe beschreiben',
      detail: 'Gäste lesen sie kurz vor der Anreise auf ihrer Seite, zusammen mit dem WLAN.',
      to: '/admin/settings?tab=arrival',
    },
    gap && {
      title: `Preise bis Ende ${nextYear} anlegen`,
      detail: `Ohne Preis: ${formatDayRange(gap)}.`,
      to: '/admin/settings?tab=prices',
    },
  ].flatMap((task) => task || []);
}
