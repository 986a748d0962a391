import { lines, type HostNotice } from '../mail/notices';
import type { StayIssue } from './stay-issues';

export const CALENDARS_PATH = '/admin/settings?tab=calendars';

export const failureTitle = (portal: string) => `Kalender von ${portal} ist nicht abrufbar`;
export const emptinessTitle = (portal: string) => `Kalender von ${portal} ist plötzlich leer`;

export const EMPTINESS_TEXT =
  'Das Portal meldet keinen einzigen künftigen Aufenthalt mehr. Die Nächte bleiben belegt, bis Sie bestätigen, dass das stimmt.';

export function failureNotice(portal: string, cause: string): HostNotice {
  return {
    title: failureTitle(portal),
    message: lines(
      `Der Abruf schlägt seit sechs Stunden fehl. ${cause}`,
      'Bekannte Aufenthalte bleiben belegt, neue Buchungen des Portals kommen aber nicht an.',
    ),
    tags: ['warning'],
    path: CALENDARS_PATH,
  };
}

export function emptinessNotice(portal: string): HostNotice {
  return { title: emptinessTitle(portal), message: EMPTINESS_TEXT, path: CALENDARS_PATH };
}

const MAX_LISTED = 10;

/** One notice per kind of issue, so that a first import does not send a dozen. */
export function issueNotices(issues: readonly StayIssue[]): HostNotice[] {
  return [...new Set(issues.map(({ title }) => title))].map((title) => {
    const alike = issues.filter((issue) => issue.title === title);
    const isConflict = alike.some(({ type }) => type === 'CONFLICT');
    return {
      title,
      message: lines(
        ...alike.slice(0, MAX_LISTED).map(({ detail }) => detail),
        alike.length > MAX_LISTED && `Und ${alike.length - MAX_LISTED} weitere.`,
      ),
      ...(isConflict && { priority: 'high', tags: ['warning'] }),
      path: '/admin',
    };
  });
}
