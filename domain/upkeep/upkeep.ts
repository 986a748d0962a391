import { lines, type HostNotice } from '../mail/notices';

/** The ids of the `Upkeep` records. Each exists only while its matter is open. */
export const UPKEEP = { restore: 'restore', occupancy: 'occupancy', tariffs: 'tariffs' } as const;

export const OCCUPANCY_TITLE = 'Der Belegungskalender stimmt nicht mit Ihren Buchungen überein';
export const TARIFFS_TITLE = 'Neue Preise wurden angelegt';
export const PRICES_PATH = '/admin/settings?tab=prices';

export function occupancyNotice(findings: readonly string[]): HostNotice {
  return {
    title: OCCUPANCY_TITLE,
    message: lines(...findings, 'Bitte wählen Sie unter „Heute“: „Kalender neu aufbauen“.'),
    priority: 'high',
    tags: ['warning'],
    path: '/admin',
  };
}

export const tariffFinding = (year: number): string =>
  `Für ${year} gab es noch keine Preise. Bitte prüfen Sie, ob die neuen so gelten sollen.`;

export function tariffsNotice(findings: readonly string[]): HostNotice {
  return { title: TARIFFS_TITLE, message: lines(...findings), path: PRICES_PATH };
}
