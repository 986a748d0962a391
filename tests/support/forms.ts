import { expect } from './browser';

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const field = (scope, name) => scope.locator(`[name="${name}"]`);

export async function fillIn(scope, values) {
  for (const [name, value] of Object.entries(values)) await field(scope, name).fill(value);
}

/** Types each field's wrong value, submits, and expects each field's message at that field. */
export async function expectRefused(scope, wrong) {
  await fillIn(scope, Object.fromEntries(wrong.map(([name, value]) => [name, value])));
  // Leaving a field can show its message, which would move the button from under the click.
  await field(scope, wrong.at(-1)[0]).blur();
  await button(scope, 'Speichern').click();
  for (const [name, , message] of wrong) {
    await expect(field(scope, name)).toHaveAccessibleDescription(new RegExp(message));
    await expect(field(scope, name)).toHaveAttribute('aria-invalid', 'true');
  }
}

export const settingsSection = (page, name) =>
  page
    .getByRole('navigation', { name: 'Bereiche der Einstellungen' })
    .getByRole('link', { name: new RegExp(`^${name}`) });
