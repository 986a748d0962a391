import { afterEach, describe, expect, onTestFinished, test } from 'vitest';
import { useBackend } from '../support/backend';
import { ADDRESS, IBAN, offerDesk } from '../support/offers';
import { feedOf, startPortal } from '../support/portal';

const START = '2031-03-03T09:00:00Z';
const JULY = ['2031-07-05', '2031-07-12'];
const backend = await useBackend({ now: START });
const { admin, visitor } = backend;
const desk = offerDesk(backend);
const { offer, view, accept, link, reload, update, mailsTo, statusOf, saveSetting } = desk;
await desk.openBankAccount();

const taken = () => desk.taken('2031-07-01', '2031-07-31');
const subjects = async () => (await backend.mails()).map(({ subject }) => subject);
const close = ({ id }, outcome) => admin.call('closeOffer', { input: { bookingId: id, outcome } });

afterEach(() => desk.startOver(START));

describe('an offer', () => {
  test('holds its nights for three days and mails price and link once, however often it is sent', async () => {
    const input = { requestId: 'twice', message: 'Der Hochstuhl steht bereit.' };
    const sent = await offer(...JULY, input);
    const again = await offer(...JULY, { ...input, contactId: sent.contact.id });

    expect(again).toMatchObject({ id: sent.id, token: sent.token, notices: [] });
    expect(await reload(sent)).toMatchObject({
      status: 'PENDING',
      basePrice: 833,
      holdUntil: '2031-03-06T22:59:00.000Z',
    });
    expect(await taken()).toEqual([JULY.join('/')]);
    expect(await statusOf(sent.contact)).toBe('RESERVIERUNG');
    const mails = await mailsTo(sent.contact);
    expect(mails).toHaveLength(1);
    for (const part of [`/gast/${sent.token}`, 'Gesamtpreis: 882,00', input.message]) {
      expect(mails[0].text).toContain(part);
    }
    await expect(offer('2031-07-10', '2031-07-14')).rejects.toThrow('nicht frei');
  });

  test('is refused for the past and without a price, and then holds nothing', async () => {
    await expect(offer('2031-03-01', '2031-03-08')).rejects.toThrow('Vergangenheit');
    await expect(offer('2034-02-01', '2034-02-08')).rejects.toThrow(
      'Keine aktive Preiskonfiguration',
    );
    expect(await backend.table('Booking').all()).toEqual([]);
  });

  test('whose mail fails stays reserved, says so, and can be sent again', async () => {
    await backend.fail({ service: 'ses', status: 400, code: 'MessageRejected', times: 1 });
    const sent = await offer(...JULY);
    expect(sent.notices).toEqual([expect.stringContaining('ging nicht hinaus')]);

    const again = await admin.call('sendOffer', { input: { bookingId: sent.id, validDays: 5 } });
    expect(again.token).toBe(sent.token);
    expect(await mailsTo(sent.contact)).toHaveLength(1);
    expect((await view(sent)).holdUntil).toBe('2031-03-08T22:59:00.000Z');
  });

  test.each([
    [
      'DECLINED',
      ({ token }) => visitor.call('answerOffer', { input: { token, accept: false } }),
      'abgelehnt',
    ],
    ['WITHDRAWN', (sent) => close(sent, 'WITHDRAWN'), 'zurückgezogen'],
  ])(
    'that is %s frees its nights, costs nothing and can no longer be accepted',
    async (stage, end, message) => {
      const sent = await offer(...JULY);
      const { fingerprint } = (await view(sent)).offer;
      await end(sent);

      expect(await view(sent)).toMatchObject({ stage, price: null, account: null, offer: null });
      expect(await reload(sent)).toMatchObject({ status: 'CANCELLED', cancellationFee: 0 });
      expect(await taken()).toEqual([]);
      expect(await statusOf(sent.contact)).toBe('ANFRAGE');
      await expect(accept(sent, { fingerprint })).rejects.toThrow(message);
    },
  );
});

describe('accepting', () => {
  test('confirms at the offered price and terms, whatever the hosts changed since', async () => {
    const sent = await offer(...JULY);
    const tariff = (await admin.list('listPricingConfigs')).find(
      ({ validFrom }) => validFrom === '2031-07-01',
    );
    const tariffs = backend.table('PricingConfig');
    const stored = await tariffs.get({ id: tariff.id });
    await tariffs.put([{ ...stored, baseRatePerNight: 500 }]);
    await saveSetting('payment', { depositPercent: 50 });
    await admin.call('saveSiteText', { input: { id: 'agb', body: 'Neue Bedingungen' } });
    onTestFinished(async () => {
      await tariffs.put([stored]);
      await saveSetting('payment', { depositPercent: 30 });
      await admin.call('saveSiteText', { input: { id: 'agb', body: null } });
    });

    const page = await accept(sent, { email: 'someone-else@example.org' });

    expect(page.account.transfer).toMatchObject({ iban: IBAN, amountCents: 24_990 });
    expect(await reload(sent)).toMatchObject({
      status: 'CONFIRMED',
      basePrice: 833,
      confirmedOn: '2031-03-03',
    });
    expect(await admin.call('getContact', { id: sent.contact.id })).toMatchObject({
      ...ADDRESS,
      email: sent.contact.email,
      status: 'GEBUCHT',
    });
    const { acceptedTerms, acceptedTotal } = await admin.call('getOffer', { id: sent.id });
    expect(acceptedTotal).toBe(882);
    expect(acceptedTerms).toMatch(/Die Anzahlung beträgt 30\s%/);
    const [, confirmation] = await mailsTo(sent.contact);
    for (const part of [
      'Gesamtpreis: 882,00',
      'fällig bis 10.03.2031',
      page.account.transfer.reference,
      'Kein Widerrufsrecht',
    ]) {
      expect(confirmation.text).toContain(part);
    }
    expect(await subjects()).toContain('Angebot angenommen');
  });

  test('prices the stated ages, and books only what was shown', async () => {
    const sent = await offer(...JULY, { numberOfGuests: 3 });
    const [adults, family] = [await view(sent), await view(sent, [8])];
    expect([adults.price.totalCents, family.price.totalCents]).toEqual([104_650, 95_200]);

    await expect(
      accept(sent, { childAges: [8], fingerprint: adults.offer.fingerprint }),
    ).rejects.toThrow('hat sich geändert');
    await expect(view(sent, [1, 2, 3])).rejects.toThrow('volljährig');
    await expect(accept(sent, { street: ' ' })).rejects.toThrow('Straße und Hausnummer');
    await update(sent, { discount: 50 });
    await expect(
      accept(sent, { childAges: [8], fingerprint: family.offer.fingerprint }),
    ).rejects.toThrow('hat sich geändert');

    await accept(sent, { childAges: [8] });
    expect(await reload(sent)).toMatchObject({
      childAges: [8],
      basePrice: 853,
      resortTaxAmount: 49,
    });
  });

  test('several times at once makes one booking and one confirmation', async () => {
    const sent = await offer(...JULY);
    const { fingerprint } = (await view(sent)).offer;
    const results = await Promise.allSettled([1, 2, 3].map(() => accept(sent, { fingerprint })));

    const refusals = results.filter(({ status }) => status === 'rejected');
    expect(refusals.map(({ reason }) => reason.message)).toEqual(
      Array(2).fill(expect.stringContaining('bereits angenommen')),
    );
    await backend.runSchedule('offers');
    expect(await mailsTo(sent.contact)).toHaveLength(2);
    await expect(close(sent, 'WITHDRAWN')).rejects.toThrow('bereits bestätigt');
  });

  test('after expiry is refused, though the host can still record a yes by phone', async () => {
    const sent = await offer(...JULY);
    const { fingerprint } = (await view(sent)).offer;
    await backend.setClock('2031-03-06T23:00:00Z');

    await expect(accept(sent, { fingerprint })).rejects.toThrow('abgelaufen');
    expect(await taken()).toEqual([]);
    await backend.runSchedule('offers');
    await backend.runSchedule('offers');
    expect(await statusOf(sent.contact)).toBe('ANFRAGE');
    expect((await subjects()).filter((subject) => subject === 'Angebot abgelaufen')).toHaveLength(
      1,
    );

    await close(sent, 'ACCEPTED_BY_PHONE');
    await close(sent, 'ACCEPTED_BY_PHONE');
    expect((await view(sent)).stage).toBe('BOOKED');
    expect(await mailsTo(sent.contact)).toHaveLength(2);
  });

  test('while a portal has sold the nights books nothing, names nobody and alerts the hosts once', async () => {
    const portal = await startPortal();
    onTestFinished(portal.stop);
    await admin.call('saveCalendarFeed', { input: { name: 'Airbnb', url: portal.url } });
    const sent = await offer(...JULY);
    portal.serve(feedOf(['2031-07-10', '2031-07-15', 'Reserved']));
    await backend.advanceClock({ hours: 1 });

    const refusal = /^(?!.*Airbnb).*nicht mehr frei\. Es ist keine Buchung zustande gekommen/s;
    await expect(accept(sent)).rejects.toThrow(refusal);
    await expect(accept(sent)).rejects.toThrow(refusal);
    expect((await reload(sent)).status).toBe('PENDING');
    expect((await admin.call('getContact', { id: sent.contact.id })).street).toBeNull();
    expect(
      (await subjects()).filter((subject) => subject === 'Gast konnte nicht buchen'),
    ).toHaveLength(1);
  });

  test('by confirming the booking itself still records the terms and mails them', async () => {
    const sent = await offer(...JULY);
    await update(sent, { status: 'CONFIRMED' });
    await backend.runSchedule('offers');
    await backend.runSchedule('offers');

    expect(await admin.call('getOffer', { id: sent.id })).toMatchObject({
      outcome: 'ACCEPTED_BY_PHONE',
      acceptedTotal: 882,
    });
    expect(await mailsTo(sent.contact)).toHaveLength(2);
  });

  test('asks a guest known only by phone for an address to confirm to', async () => {
    const { id: contactId } = await desk.addContact({ email: null, phone: '01234 56789' });
    const sent = await offer(...JULY, { contactId });
    expect(sent.notices).toEqual([expect.stringContaining('keine E-Mail-Adresse')]);

    await expect(accept(sent)).rejects.toThrow('E-Mail');
    await accept(sent, { email: ' Anruf@Example.org ' });
    expect(await mailsTo({ email: 'anruf@example.org' })).toHaveLength(1);
    await link(sent, 'MAIL');
    expect((await mailsTo({ email: 'anruf@example.org' }))[1].text).toContain(
      `/gast/${sent.token}`,
    );
  });

  test('stands when the confirmation fails, which the schedule then sends', async () => {
    const sent = await offer(...JULY);
    await backend.fail({ service: 'ses', status: 400, code: 'MessageRejected' });
    expect((await accept(sent)).stage).toBe('BOOKED');
    await backend.clearFaults();

    await backend.runSchedule('offers');
    await backend.runSchedule('offers');
    expect((await mailsTo(sent.contact)).map(({ subject }) => subject)).toEqual([
      expect.stringContaining('Angebot'),
      expect.stringContaining('Buchungsbestätigung'),
    ]);
  });
});
