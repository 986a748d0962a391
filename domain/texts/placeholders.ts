import type { Day } from '../days/day';
import { formatNights } from '../days/format-day';
import type { Tariff } from '../pricing/tariff';
import type { PublicSettings } from '../settings/public-settings';
import { currentTariff } from './current-tariff';
import {
  analyticsSection,
  fraudModelSection,
  instantBookingSection,
  pushSection,
} from './defaults/optional-processing';
import { paymentClause } from './payment-wording';
import { ruleSentences } from './rule-wording';
import {
  cancellationRows,
  clockRangeText,
  clockText,
  countText,
  percentText,
  resortTaxText,
} from './wording';

/** What a text's placeholders are filled from. */
export interface TextFacts {
  settings: PublicSettings;
  tariffs: readonly Tariff[];
  today: Day;
  /** From the deploy configuration; only the privacy page asks. */
  deployment?: { analyticsHost?: string; fraudModel?: string };
}

interface Placeholder {
  /** What the hosts see beside the name in the editor. */
  label: string;
  /** Markdown. Empty where there is nothing to say. */
  value: (settings: PublicSettings, facts: TextFacts) => string;
}

/** Keeps what the hosts typed into a setting from being read as Markdown. */
const literal = (text: string): string => text.trim().replace(/[\\`*_[\]<>#|~]/g, '\\$&');

const tariffOf = ({ today, tariffs }: TextFacts) => currentTariff(today, tariffs);

function postalAddress({ hosts }: PublicSettings): string {
  const lines = [hosts.names, hosts.street, `${hosts.postalCode} ${hosts.city}`].map(literal);
  return lines.filter(Boolean).join('\n') || 'Name und Anschrift werden in Kürze ergänzt.';
}

/** Stored texts use these names, so a name is never changed or removed. */
export const PLACEHOLDERS: Record<string, Placeholder> = {
  gastgeber: { label: 'Ihre Namen', value: ({ hosts }) => literal(hosts.names) },
  anschrift: { label: 'Namen und Anschrift', value: postalAddress },
  email: { label: 'E-Mail-Adresse', value: ({ hosts }) => literal(hosts.email) },
  telefon: { label: 'Telefonnummer', value: ({ hosts }) => literal(hosts.phone) },
  telefonzeiten: { label: 'Telefonzeiten', value: ({ hosts }) => literal(hosts.phoneHours) },
  ust_id: {
    label: 'Umsatzsteuer- oder Wirtschafts-ID',
    value: ({ hosts }) => literal(hosts.vatId),
  },
  checkin: { label: 'Check-in-Zeit', value: (s) => clockText(s.sameDayTurnover.checkinTime) },
  checkout: { label: 'Check-out-Zeit', value: (s) => clockText(s.sameDayTurnover.checkoutTime) },
  ruhezeit: {
    label: 'Nachtruhe',
    value: ({ stay }) => clockRangeText(stay.quietFrom, stay.quietUntil),
  },
  antwortzeit: {
    label: 'Antwortzeit („innerhalb von …“)',
    value: ({ stay }) => countText(stay.replyWithinHours, 'Stunde', 'Stunden'),
  },
  mindestaufenthalt: {
    label: 'Mindestaufenthalt',
    value: (_, facts) => {
      const nights = tariffOf(facts)?.minimumStay;
      return nights ? formatNights(nights) : '';
    },
  },
  aufenthaltsregeln: {
    label: 'Anreisetage, Lücken und Rabatte, wenn eingeschaltet',
    value: ({ priceRules }, { tariffs, today }) =>
      ruleSentences(priceRules, tariffs, today).join(' '),
  },
  max_personen: {
    label: 'Höchstzahl der Gäste',
    value: (_, facts) => {
      const guests = tariffOf(facts)?.maxGuests;
      return guests ? countText(guests, 'Person', 'Personen') : '';
    },
  },
  zahlung: {
    label: 'Zahlungsfristen in ganzen Sätzen',
    value: ({ payment }) => paymentClause(payment),
  },
  anzahlung: {
    label: 'Anzahlung in Prozent',
    value: ({ payment }) => percentText(payment.depositPercent),
  },
  anzahlung_frist: {
    label: 'Frist der Anzahlung nach der Bestätigung',
    value: ({ payment }) => countText(payment.depositDueDays, 'Tag', 'Tage'),
  },
  restzahlung_frist: {
    label: 'Frist der Restzahlung vor der Anreise',
    value: ({ payment }) => countText(payment.balanceDueDays, 'Tag', 'Tage'),
  },
  stornostaffel: {
    label: 'Stornostaffel als Liste',
    value: ({ cancellation }) =>
      cancellationRows(cancellation.scale)
        .map(({ notice, fee }) => `- ${notice}: ${fee}`)
        .join('\n'),
  },
  gaestebeitrag: {
    label: 'Sätze des Gästebeitrags',
    value: ({ resortTax }, { today }) => resortTaxText(resortTax, today),
  },
  datenschutz_push: {
    label: 'Abschnitt zu Push-Nachrichten, wenn eingeschaltet',
    value: ({ processing }) => pushSection(processing),
  },
  datenschutz_sofortbuchung: {
    label: 'Abschnitt zur Sofortbuchung, wenn eingeschaltet',
    value: ({ instantBooking }) => instantBookingSection(instantBooking),
  },
  datenschutz_ki: {
    label: 'Abschnitt zur KI-Prüfung, wenn eingeschaltet',
    value: (_, { deployment }) => fraudModelSection(deployment?.fraudModel),
  },
  datenschutz_statistik: {
    label: 'Abschnitt zur Besucherstatistik, wenn eingeschaltet',
    value: (_, { deployment }) => analyticsSection(deployment?.analyticsHost),
  },
};
