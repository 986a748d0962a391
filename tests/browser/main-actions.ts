import { expect } from '../support/browser';

const role = (kind) => (name) => (main) => main.getByRole(kind, { name }).first();
const [button, link, heading] = ['button', 'link', 'heading'].map(role);
const search = (main) => main.getByRole('searchbox');
const firstRow = (main) => main.getByRole('table').getByRole('link').first();
const save = button(/Speichern/);

/** What a host opens each screen for. `:contact` has an open enquiry, and `:booking` an invoice. */
export const MAIN_ACTIONS = {
  '/admin': [heading('Heute')],
  '/admin/contacts': [search, button('Neuer Kontakt'), firstRow],
  '/admin/contacts?tab=emails': [search],
  '/admin/contacts?tab=spam': [button('Als Spam bestätigen')],
  '/admin/contacts/:contact': [button(/^Antworten$/), button('Angebot machen')],
  '/admin/contacts/:contact?tab=bookings': [button('Neue Buchung')],
  '/admin/contacts/:contact?tab=notes': [button('Neue Notiz')],
  '/admin/bookings': [button('Neue Buchung'), firstRow],
  '/admin/bookings?tab=year': [
    button('Neue Buchung'),
    (main) => main.locator('[aria-current=date] span'),
  ],
  '/admin/bookings/:booking': [heading('Als Nächstes'), button('Bearbeiten')],
  '/admin/bookings/:booking?tab=extras': [button('Service hinzufügen'), button(/^Frühstück$/)],
  '/admin/bookings/:booking?tab=invoice': [button('Senden')],
  '/admin/search': [search],
  '/admin/kitchen': [button('Drucken')],
  '/admin/reviews': [button(/Antwort|Veröffentlichen/)],
  '/admin/reviews?tab=portal': [save],
  '/admin/reviews?tab=questions': [button('Neue Frage')],
  '/admin/settings': [link(/^Preise/), link(/^Gäste-Mails/)],
  '/admin/settings?tab=prices': [button('Neuer Preis')],
  '/admin/settings?tab=prices&group=rules': [save],
  '/admin/settings?tab=blackouts': [button('Neue Sperrtage')],
  '/admin/settings?tab=services': [button(/Neue Kategorie|Neuer Service/)],
  '/admin/settings?tab=config': [save],
  '/admin/settings?tab=arrival': [save],
  '/admin/settings?tab=calendars': [button('Portal verbinden')],
  '/admin/settings?tab=money': [save],
  '/admin/settings?tab=invoicing': [save],
  '/admin/settings?tab=mail': [save],
  '/admin/settings?tab=guest-mails': [button(/Anzahlung/)],
  '/admin/settings?tab=hosts': [save],
  '/admin/settings?tab=import': [(main) => main.getByLabel(/Datei wählen/)],
  '/admin/settings?tab=backup': [button('Alles herunterladen')],
  '/admin/gallery': [button('Bilder hochladen')],
  '/admin/activities': [button('Neuer Bereich')],
  '/admin/activities/:section/items': [button('Neuen Eintrag hinzufügen')],
  '/admin/texts': [button(/ändern/i)],
  '/admin/texts?tab=apartment': [save],
  '/admin/texts?tab=agb': [save],
  '/admin/payments': [(main) => main.getByRole('listitem').getByRole('link').first()],
  '/admin/payments?tab=statement': [(main) => main.getByLabel(/Kontoauszug wählen/)],
  '/admin/reports': [(main) => main.getByText(/€/).first()],
  '/admin/reports?tab=expenses': [button('Neue Ausgabe')],
  '/admin/reports?tab=result': [heading(/^Ergebnis/)],
  '/admin/users': [button('Person einladen')],
  '/admin/account': [button(/Passwort ändern/)],
  '/admin/handbuch': [link('Anfragen'), link('Datenschutz und Störungen')],
};

/** Whole, on the first screen, and not under the navigation's bar. */
function isInReach(element) {
  scrollTo({ top: 0, behavior: 'instant' });
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return [top + 1, bottom - 1].every((y) =>
    element.contains(document.elementFromPoint((left + right) / 2, y)),
  );
}

export async function expectMainActions(page, screen) {
  expect.soft(Object.keys(MAIN_ACTIONS), 'screens with a main action').toContain(screen);
  for (const find of MAIN_ACTIONS[screen] ?? []) {
    const action = find(page.getByRole('main'));
    const inReach = async () => (await action.count()) > 0 && action.evaluate(isInReach);
    await expect
      .configure({ soft: true, timeout: 3000 })
      .poll(inReach, `${action} on ${screen}`)
      .toBe(true);
  }
}
