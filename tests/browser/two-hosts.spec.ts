import { expect, test } from '../support/browser';
import { button, field, fillIn, settingsSection } from '../support/forms';
import { addPhoto, plainPhoto } from '../support/photos';
import { checkScreen } from '../support/screen-checks';
import { panel } from '../support/settings';
import { createBooking, dialog, NOW, submit } from './booking-screens';

test.use({ backendOptions: { now: NOW } });

const caller = (host) => (operation, input) => host.call(operation, { input });

/** What an operation takes in every call, changed or not. */
const REQUIRED = {
  ContactCommunication: ['content'],
  PricingConfig: ['name', 'baseRatePerNight', 'validFrom', 'validTo'],
  ServiceItem: ['name', 'categoryId', 'basePrice', 'unit'],
  CalendarFeed: ['name'],
  GalleryCategory: ['name'],
  ActivitySection: ['sectionTitle'],
  ActivityItem: ['sectionId', 'title'],
};

test('in each kind of form, two hosts change different fields and both changes stay', async ({
  page,
  backend,
  signIn,
}) => {
  const other = caller(backend.admin);
  const stay = { checkInDate: '2031-10-04', checkOutDate: '2031-10-11', agreedPrice: 700 };
  const booking = await createBooking(backend, 'Zweimal', stay);
  const category = await other('saveServiceCategory', { name: 'Verleih' });
  const service = await other('saveServiceItem', {
    name: 'Bollerwagen',
    categoryId: category.id,
    basePrice: 5,
    unit: 'pro Stück',
  });
  const section = await other('saveActivitySection', { sectionTitle: 'Im Watt' });
  const note = { contactId: booking.contactId, type: 'NOTE', isPersonal: true, content: 'Tee' };
  const period = { validFrom: '2031-12-01', validTo: '2031-12-09' };

  const forms = [
    {
      model: 'Booking',
      record: booking,
      path: `bookings/${booking.id}`,
      open: ['Bearbeiten'],
      typed: { notes: 'Schlüssel bei den Nachbarn' },
      theirs: ['updateBooking', { checkOutDate: '2031-10-12' }],
    },
    {
      model: 'BookingService',
      record: await other('createBookingService', {
        bookingId: booking.id,
        serviceItemId: service.id,
        quantity: 1,
      }),
      path: `bookings/${booking.id}?tab=extras`,
      open: ['Bollerwagen bearbeiten'],
      typed: { notes: 'Mit Plane' },
      theirs: ['updateBookingService', { quantity: 2 }],
    },
    {
      model: 'Contact',
      record: { id: booking.contactId },
      path: `contacts/${booking.contactId}`,
      open: ['Bearbeiten'],
      typed: { city: 'Musterstadt' },
      theirs: ['updateContact', { phone: '030 23125 199' }],
    },
    {
      model: 'ContactCommunication',
      record: await other('saveContactCommunication', note),
      path: `contacts/${booking.contactId}?tab=notes`,
      open: ['Notiz bearbeiten'],
      typed: { content: 'Tee mit Kluntje' },
      theirs: ['saveContactCommunication', { subject: 'Vorlieben' }],
    },
    {
      model: 'BlackoutDay',
      record: await other('createBlackoutDay', { startDate: '2031-11-03', endDate: '2031-11-05' }),
      path: 'settings?tab=blackouts',
      open: [/03\.11\..* bearbeiten/],
      typed: { description: 'Maler' },
      theirs: ['updateBlackoutDay', { endDate: '2031-11-07' }],
    },
    {
      model: 'PricingConfig',
      record: await other('savePricingConfig', { name: 'Advent', baseRatePerNight: 80, ...period }),
      path: 'settings',
      open: ['Advent bearbeiten'],
      typed: { description: 'Mit Kerzen' },
      theirs: ['savePricingConfig', { baseRatePerNight: 85 }],
    },
    {
      model: 'ServiceCategory',
      record: category,
      path: 'settings?tab=services',
      open: ['Verleih bearbeiten'],
      typed: { description: 'Für unterwegs' },
      theirs: ['saveServiceCategory', { name: 'Ausleihe' }],
    },
    {
      model: 'ServiceItem',
      record: service,
      path: 'settings?tab=services&list=items',
      open: ['Bollerwagen bearbeiten'],
      typed: { name: 'Handwagen' },
      theirs: ['saveServiceItem', { basePrice: 6, weekdays: [6, 7] }],
    },
    {
      model: 'CalendarFeed',
      record: await other('saveCalendarFeed', { name: 'Portal' }),
      path: 'settings?tab=calendars',
      open: ['Portal bearbeiten'],
      typed: { name: 'Küstenportal' },
      theirs: ['saveCalendarFeed', { ignoreBlocks: true }],
    },
    {
      model: 'GalleryImage',
      record: await addPhoto(backend.admin, { title: 'Deich' }),
      path: 'gallery',
      open: ['Deich bearbeiten'],
      typed: { description: 'Am Abend' },
      theirs: ['updateGalleryImage', { isActive: false }],
    },
    {
      model: 'GalleryCategory',
      record: await other('saveGalleryCategory', { key: 'HOF', name: 'Hof', isNew: true }),
      path: 'gallery',
      open: ['Kategorien verwalten', 'Hof bearbeiten'],
      typed: { name: 'Garten' },
      theirs: ['saveGalleryCategory', { heading: 'Draußen' }, 'key'],
    },
    {
      model: 'ActivitySection',
      record: section,
      path: 'activities',
      open: ['Im Watt bearbeiten'],
      typed: { sectionTitle: 'Im Wattenmeer' },
      theirs: ['saveActivitySection', { displayOrder: 7 }],
    },
    {
      model: 'ActivityItem',
      record: await other('saveActivityItem', {
        sectionId: section.id,
        title: 'Priele',
        description: 'Nur mit Führung',
      }),
      path: `activities/${section.id}/items`,
      open: ['Priele bearbeiten'],
      typed: { title: 'Durch die Priele' },
      theirs: ['saveActivityItem', { description: 'Nur bei Ebbe' }],
    },
  ];

  await signIn();
  for (const { model, record, path, open, typed, theirs } of forms) {
    await test.step(model, async () => {
      await page.goto(`/admin/${path}`);
      for (const name of open) await button(page, name).first().click();
      const form = page.getByRole('dialog').filter({ has: page.locator('form') });
      await fillIn(form, typed);
      const [operation, changes, key = 'id'] = theirs;
      const required = Object.fromEntries(
        (REQUIRED[model] ?? []).map((name) => [name, record[name]]),
      );
      await other(operation, { ...required, [key]: record.id, ...changes });
      await submit(form);
      const stored = await backend.admin.call(`get${model}`, { id: record.id });
      expect(stored).toMatchObject({ ...typed, ...changes });
    });
  }
});

test('the forms over one nested setting keep each other’s fields, and ask about one that both changed', async ({
  page,
  backend,
  signIn,
}) => {
  const saveElsewhere = (settingKey, value) =>
    caller(backend.admin)('saveSetting', { settingKey, settingValue: JSON.stringify(value) });
  const stored = async (id) =>
    JSON.parse((await backend.admin.call('getPrivateSetting', { id })).settingValue);

  await signIn();
  await page.goto('/admin/settings?tab=guest-mails');
  const lower = panel(page, 'Angebote und Gästeseite');
  await fillIn(lower, { offerDays: '5' });
  await button(page, 'Dank nach der Abreise').click();
  const mail = dialog(page, 'Dank nach der Abreise');
  await field(mail, 'thanks.enabled').check();
  await saveElsewhere('guestMails', { thanks: { subject: 'Tschüss' } });
  await submit(mail);
  await button(lower, 'Speichern').click();
  await expect(page.getByText('Angebote und Gästeseite: gespeichert')).toBeVisible();
  expect(await stored('guestMails')).toMatchObject({
    offerDays: 5,
    thanks: { enabled: true, subject: 'Tschüss' },
  });

  await settingsSection(page, 'E-Mail').click();
  const templates = panel(page, 'E-Mail-Vorlagen');
  await templates.getByRole('tab', { name: 'Dankeschön' }).click();
  await fillIn(templates, {
    'thankYou.subject': 'Bis bald',
    'thankYou.body': 'Kommen Sie wieder!',
  });
  await saveElsewhere('replyTemplates', {
    thankYou: { subject: 'Vielen Dank', body: 'Es war uns eine Freude.' },
    generalInfo: { subject: 'Gut zu wissen' },
  });
  await button(templates, 'Speichern').click();
  const question = dialog(page, 'Was soll gelten?');
  const subject = question.getByRole('group', { name: 'Dankeschön: Betreff' });
  await expect(subject).toContainText(/Bis bald.*Vielen Dank/);
  await subject.getByLabel('Inzwischen gespeichert').check();
  await checkScreen(page, 'contested-fields');
  await button(question, 'Auswahl speichern').click();
  await expect(field(templates, 'thankYou.subject')).toHaveValue('Vielen Dank');
  expect(await stored('replyTemplates')).toMatchObject({
    thankYou: { subject: 'Vielen Dank', body: 'Kommen Sie wieder!' },
    generalInfo: { subject: 'Gut zu wissen' },
  });
});

test('a second try after a save that half worked, or went unanswered, blames nobody', async ({
  page,
  backend,
  signIn,
}) => {
  const form = page.getByRole('dialog');
  const homePicture = async () =>
    (await (await fetch(`${backend.origin}/_files/public/gallery-images/home-1200`)).blob()).size;
  await addPhoto(backend.admin, { title: 'Leuchtturm' });
  await signIn();
  await page.goto('/admin/gallery');
  for (const isChosen of [true, false]) {
    const before = await homePicture();
    await button(page, 'Leuchtturm bearbeiten').click();
    await field(form, 'isHomePicture').setChecked(isChosen);
    await backend.fail({
      service: 's3',
      operation: 'PutObject',
      code: 'AccessDenied',
      status: 403,
    });
    await button(form, 'Speichern').click();
    await expect(form.getByRole('alert')).toBeVisible();
    await backend.clearFaults();
    await submit(form);
    expect(await homePicture()).not.toBe(before);
  }

  const add = caller(backend.admin);
  const { id: sectionId } = await add('saveActivitySection', { sectionTitle: 'Radtouren' });
  const { id } = await add('saveActivityItem', { sectionId, title: 'Siel', description: 'Flach' });
  await page.goto(`/admin/activities/${sectionId}/items`);
  await button(page, 'Siel bearbeiten').click();
  const buffer = await plainPhoto().jpeg().toBuffer();
  await field(form, 'image').setInputFiles({ name: 'siel.jpg', mimeType: 'image/jpeg', buffer });
  await fillIn(form, { title: 'Zum Siel' });
  await page.route('**/graphql', async (route) => {
    if (!route.request().postData()?.includes('saveActivityItem')) return route.fallback();
    await route.fetch();
    await route.abort();
  });
  await button(form, 'Speichern').click();
  await expect(form.getByRole('alert')).toContainText('nicht erreichbar');
  await page.unroute('**/graphql');
  await fillIn(form, { title: 'Rund ums Siel' });
  await submit(form);
  expect(await backend.admin.call('getActivityItem', { id })).toMatchObject({
    title: 'Rund ums Siel',
    s3Key: expect.stringContaining('siel'),
  });
});
