import type { Locator, Page } from '@playwright/test';
import { expect } from '../support/browser';

/** Half past midnight on 11 May in Berlin, and still 10 May in Los Angeles. */
export const NOW = '2031-05-10T22:30:00Z';

export async function createBooking(backend, lastName: string, input: object) {
  const contact = await backend.admin.call('createContact', {
    input: { firstName: 'Erika', lastName },
  });
  return backend.admin.call('createBooking', {
    input: { contactId: contact.id, numberOfGuests: 2, status: 'CONFIRMED', ...input },
  });
}

export const field = (scope: Page | Locator, name: string) => scope.locator(`[name="${name}"]`);

export const button = (scope: Page | Locator, name: string) =>
  scope.getByRole('button', { name, exact: true });

export const dialog = (page: Page, name: string | RegExp) => page.getByRole('dialog', { name });

/** The value beside a label in a list of facts. */
export const fact = (scope: Page | Locator, label: string) =>
  scope.locator(`dt:text-is("${label}") + dd`);

export async function fill(scope: Page | Locator, values: Record<string, string>) {
  for (const [name, value] of Object.entries(values)) await field(scope, name).fill(value);
}

/** Submits, and expects each named control to be refused with its message. */
export async function expectRefused(form: Locator, messages: Record<string, string>) {
  await form.locator('button[type=submit]').click();
  for (const [name, message] of Object.entries(messages)) {
    await expect(field(form, name)).toHaveAttribute('aria-invalid', 'true');
    await expect(field(form, name).locator('xpath=ancestor::*[label][1]')).toContainText(message);
  }
}

export async function submit(form: Locator) {
  await form.locator('button[type=submit]').click();
  await expect(form).toBeHidden();
}
