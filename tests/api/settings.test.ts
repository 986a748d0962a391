import { describe, expect, test } from 'vitest';
import { useBackend } from '../support/backend';

const backend = await useBackend({ now: '2031-12-31T23:30:00Z', standardData: false });
const { admin, editor, visitor } = backend;

const tariffs = () => visitor.list('listPricingConfigs');
const ofYear = async (year) => (await tariffs()).filter((t) => t.validFrom.startsWith(year));
const named = async (year, name) => (await ofYear(year)).find((t) => t.name === name);
const editable = ({ createdAt, updatedAt, createdBy, code, ...fields }) => fields;
const save = (caller, settingKey, value, version?) =>
  caller.call('saveSetting', {
    input: { settingKey, settingValue: JSON.stringify(value), version },
  });
const publicValue = async (id) =>
  JSON.parse((await visitor.call('getBookingConfig', { id })).settingValue);

describe('standard data', () => {
  test('three simultaneous calls create it once, for the year in Berlin and the next two', async () => {
    const results = await Promise.all([1, 2, 3].map(() => admin.call('createStandardData')));
    expect(results.map((result) => result.tariffs).sort()).toEqual([0, 0, 15]);
    expect(new Set((await tariffs()).map((t) => t.validFrom.slice(0, 4)))).toEqual(
      new Set(['2032', '2033', '2034']),
    );
    expect(await visitor.list('listServiceCategories')).toHaveLength(3);
    expect(await visitor.list('listServiceItems')).toHaveLength(15);
    expect(await visitor.list('listGalleryCategories')).toHaveLength(6);
    expect(await publicValue('sameDayTurnover')).toMatchObject({ checkoutTime: '11:00' });
    expect(await backend.bucket().keys('public/gallery-images/home-')).toHaveLength(3);
  });

  test('a new year is a copy of the hosts’ own prices', async () => {
    const summer = editable(await named('2034', 'Hauptsaison'));
    await editor.call('savePricingConfig', { input: { ...summer, baseRatePerNight: 133.5 } });
    await backend.advanceClock({ days: 400 });
    expect(await admin.call('createStandardData')).toMatchObject({ tariffs: 5, services: 0 });
    expect(await named('2035', 'Hauptsaison')).toMatchObject({
      baseRatePerNight: 133.5,
      validTo: '2035-08-31',
    });
  });

  test('a deleted example comes back only on request', async () => {
    const bike = (await visitor.list('listServiceItems')).find(({ code }) => code === 'BIKE');
    await admin.call('deleteServiceItem', { input: { id: bike.id } });
    expect((await admin.call('createStandardData')).services).toBe(0);
    expect((await admin.call('createStandardData', { restoreServices: true })).services).toBe(1);
  });
});

describe('tariffs', () => {
  const input = {
    name: 'Ostern',
    baseRatePerNight: 125,
    validFrom: '2033-04-10',
    validTo: '2033-04-24',
  };

  test('a create sent twice makes one, with the form’s defaults; an editor cannot create', async () => {
    const request = { input: { ...input, requestId: 'easter' } };
    await Promise.all([1, 2].map(() => admin.call('savePricingConfig', request)));
    expect((await tariffs()).filter(({ name }) => name === 'Ostern')).toMatchObject([
      { shortStayNights: 2, maxGuests: 4, minimumStay: 1, isActive: true, createdBy: admin.userId },
    ]);
    await expect(editor.call('savePricingConfig', { input })).rejects.toThrow('[FORBIDDEN]');
  });

  test.each([
    [{ name: '  ' }, 'Name'],
    [{ baseRatePerNight: -1 }, 'nicht negativ'],
    [{ shortStayNights: 4 }, 'von 1 bis 3'],
    [{ priority: 101 }, 'von 0 bis 100'],
    [{ maxGuests: 11 }, 'von 1 bis 10'],
    [{ validTo: '2033-04-09' }, 'nicht vor'],
  ])('the server refuses %o', async (wrong, message) => {
    await expect(
      admin.call('savePricingConfig', { input: { ...input, ...wrong } }),
    ).rejects.toThrow(message);
  });

  test('an edit can clear a field, and one based on an old version is refused', async () => {
    const edit = {
      input: { ...editable(await named('2033', 'Nebensaison')), extraAdultRate: null },
    };
    expect(await editor.call('savePricingConfig', edit)).toMatchObject({
      extraAdultRate: null,
      version: 2,
    });
    await expect(admin.call('savePricingConfig', edit)).rejects.toThrow('[STALE]');
  });

  test('copying a year replaces the next only when told to', async () => {
    await expect(admin.call('createStandardData', { copyYear: 2033 })).rejects.toThrow(
      '[DUPLICATE]',
    );
    const copy = { copyYear: 2033, replaceNextYear: true };
    expect((await admin.call('createStandardData', copy)).tariffs).toBe(6);
    expect(await ofYear('2034')).toHaveLength(6);
    expect(await named('2034', 'Ostern')).toMatchObject({ validFrom: '2034-04-10' });
  });
});

describe('services', () => {
  test('a category is never deleted under its services, also in a race', async () => {
    for (const name of ['A', 'B', 'C']) {
      const { id } = await admin.call('saveServiceCategory', { input: { name } });
      const item = { categoryId: id, name, basePrice: 1, unit: 'einmalig' };
      const outcomes = await Promise.all([
        admin.attempt('saveServiceItem', { input: item }),
        admin.attempt('deleteContent', { input: { model: 'ServiceCategory', id } }),
      ]);
      expect(outcomes.filter(({ errors }) => errors?.length)).toHaveLength(1);
    }
  });

  test('a new category and a new service go last, also past gaps in the order', async () => {
    const add = (operation, input) => admin.call(operation, { input });
    const { id } = await add('saveServiceCategory', { name: 'Weit hinten', displayOrder: 500 });
    expect((await add('saveServiceCategory', { name: 'Neu' })).displayOrder).toBe(501);

    const item = { categoryId: id, name: 'Kurkarte', basePrice: 1, unit: 'einmalig' };
    await add('saveServiceItem', { ...item, displayOrder: 700 });
    expect((await add('saveServiceItem', item)).displayOrder).toBe(701);
  });

  test('the refusal counts the services', async () => {
    const { id } = (await visitor.list('listServiceCategories')).find(
      ({ code }) => code === 'LEISURE',
    );
    await expect(
      admin.call('deleteContent', { input: { model: 'ServiceCategory', id } }),
    ).rejects.toThrow('Diese Kategorie kann nicht gelöscht werden, da 2 Services zugeordnet sind.');
  });

  test('an edited example keeps its code', async () => {
    const item = (await visitor.list('listServiceItems')).find(
      ({ code }) => code === 'FLAMMKUCHEN',
    );
    const input = { ...editable(item), name: 'Pizza', weekdays: [5, 1, 5] };
    expect(await editor.call('saveServiceItem', { input })).toMatchObject({
      code: 'FLAMMKUCHEN',
      weekdays: [1, 5],
    });
  });
});

describe('settings', () => {
  test('an editor changes one field of a public setting, and a stale change is refused', async () => {
    await save(editor, 'payment', { depositPercent: 20, iban: 'never stored' }, 0);
    await expect(save(admin, 'payment', { depositDueDays: 3 }, 0)).rejects.toThrow('[STALE]');
    expect(await publicValue('payment')).toEqual({
      depositPercent: 20,
      depositDueDays: 7,
      balanceDueDays: 30,
    });
  });

  test('the bank account is for admins alone, and never among the public settings', async () => {
    const account = { accountHolder: 'Erika Mustermann', iban: 'de89 3704 0044 0532 0130 00' };
    await expect(save(editor, 'bankAccount', account)).rejects.toThrow('[FORBIDDEN]');
    expect((await save(admin, 'bankAccount', account)).settingValue).toContain(
      'DE89370400440532013000',
    );
    expect(JSON.stringify(await visitor.list('listBookingConfigs'))).not.toContain('DE89');
  });

  test('switching push on tells the privacy page, but not the topic', async () => {
    await save(admin, 'notifications', { ntfyTopic: 'ein-geheimes-thema' });
    expect(await publicValue('processing')).toEqual({ push: true, pushWithGuestDetails: false });
    expect(JSON.stringify(await visitor.list('listBookingConfigs'))).not.toContain('geheimes');
  });

  test.each([
    ['processing', '{"push":true}', '[NOT_FOUND]'],
    ['payment', '{', '[INVALID]'],
    ['payment', '[]', '[INVALID]'],
    ['sameDayTurnover', '{"cleaningTimeMinutes":601}', 'von 0 bis 600'],
  ])('%s cannot be set to %s', async (settingKey, settingValue, message) => {
    await expect(
      admin.call('saveSetting', { input: { settingKey, settingValue } }),
    ).rejects.toThrow(message);
  });
});
