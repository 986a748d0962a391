export const ERASED_GUEST = 'Gast gelöscht';

export function fullName(person: { firstName?: string | null; lastName?: string | null }): string {
  return `${person.firstName ?? ''} ${person.lastName ?? ''}`.trim() || 'Unbekannter Gast';
}
