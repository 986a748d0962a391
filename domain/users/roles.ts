/** Each role is the user pool group of the same name in lower case. */
export const ROLE_LABELS = { ADMIN: 'Administrator', EDITOR: 'Helfer' } as const;

export type Role = keyof typeof ROLE_LABELS;

export function roleOf(groups: readonly unknown[]): Role | null {
  if (groups.includes('admin')) return 'ADMIN';
  return groups.includes('editor') ? 'EDITOR' : null;
}
