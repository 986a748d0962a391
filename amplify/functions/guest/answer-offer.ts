import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import { formatStay } from '#domain/days/format-day';
import { parseInput } from '#domain/input/parse-input';
import { formatEuros } from '#domain/money/cents';
import { priceChangeText } from '#domain/offers/news-letters';
import { acceptanceSchema } from '#domain/offers/offer-input';
import { Refusal } from '#domain/refusal';
import { stayOf } from '#domain/stays/booked-stay';
import { GUEST } from '../../shared/actors';
import { refreshAllFeeds, refreshStaleFeeds } from '../../shared/calendars/refresh-stale-feeds';
import { addCommunication } from '../../shared/contacts/add-communication';
import { moveAddress } from '../../shared/contacts/contact-addresses';
import { describeBooking, loadHouse, type House } from '../../shared/guest/describe-booking';
import type { GuestFile } from '../../shared/guest/guest-file';
import { settleOffer } from '../../shared/guest/settle-offer';
import { noteStep } from '../../shared/guest/steps';
import { tellHosts } from '../../shared/guest/tell-hosts';
import { sendConfirmation } from '../../shared/guest/write-to-guest';
import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';
import { endIfObstructed, noteBooked } from './instant-acceptance';
import { openOffer } from './open-offer';
import { pageOf } from './page-of';
import { withAges } from './with-ages';

type Acceptance = z.output<typeof acceptanceSchema>;

/** Shows in the contact's timeline as an unread message that needs no answer. */
function noteAnswer(tx: Transaction, { booking }: GuestFile, subject: string, detail = '') {
  const content = `${subject}: ${formatStay(stayOf(booking))}. ${detail}`.trim();
  const entry = {
    id: randomUUID(),
    contactId: booking.contactId,
    bookingId: booking.id,
    subject,
    content,
  };
  return addCommunication(
    tx,
    { ...entry, type: 'OTHER', direction: 'INBOUND', createdBy: GUEST.id },
    'NONE',
  );
}

/** A link may have been passed on, so it never redirects a known guest's mail. */
async function storeAddress(tx: Transaction, { contact }: GuestFile, acceptance: Acceptance) {
  const { childAges, fingerprint, ...address } = acceptance;
  const email = contact.email || address.email;
  await moveAddress(tx, contact.id, contact.email, email);
  tx.put('Contact', { ...contact, ...address, email, version: contact.version + 1 });
}

const titlesOf = ({ offer }: GuestFile) =>
  offer?.bookableUntil
    ? { accepted: 'Neue Sofortbuchung', declined: 'Sofortbuchung abgebrochen' }
    : { accepted: 'Angebot angenommen', declined: 'Angebot abgelehnt' };

/** The booking and its price for the ages stated, provided that the guest was shown just that. */
async function asShown(file: GuestFile, acceptance: Acceptance, house: House) {
  const agreed = withAges(file, acceptance.childAges, house);
  const { offer, price } = await describeBooking(agreed, house);
  if (!price || offer?.fingerprint !== acceptance.fingerprint) {
    throw new Refusal(
      'STALE',
      'Das Angebot hat sich geändert, seit Sie es geöffnet haben. Bitte prüfen Sie es noch einmal; gebucht ist noch nichts.',
    );
  }
  return { agreed, price };
}

async function book(tx: Transaction, file: GuestFile, acceptance: Acceptance, house: House) {
  const { agreed, price } = await asShown(file, acceptance, house);
  await storeAddress(tx, file, acceptance);
  const booked = await settleOffer(tx, file, house, {
    outcome: 'ACCEPTED',
    actor: GUEST,
    agreed: agreed.booking,
  });
  const total = `Gesamtpreis mit Gästebeitrag: ${formatEuros(booked.offer?.acceptedTotal ?? 0)}.`;
  const offered = await describeBooking(file, house);
  const change = offered.price && priceChangeText(offered.price.totalCents, price.totalCents);
  const remarks = change ? [`Der Gast hat das Alter der Kinder anders angegeben. ${change}`] : [];
  await noteAnswer(tx, booked, titlesOf(file).accepted, [total, ...remarks].join(' '));
  return { booked, remarks };
}

/** The guest is promised an answer, so the hosts must hear of it, though only once. */
async function refuseTakenNights(file: GuestFile): Promise<never> {
  const title = 'Gast konnte nicht buchen';
  const message = 'Die angebotenen Nächte sind inzwischen belegt. Bitte melden Sie sich beim Gast.';
  await transact(async (tx) => {
    if (!(await noteStep(tx, file.booking.id, `conflict/${file.offer?.offeredAt}`))) return;
    await noteAnswer(tx, file, title, message);
    await tellHosts(tx, file, { title, message, priority: 'high' });
  });
  throw new Refusal(
    'CONFLICT',
    'Der Zeitraum ist leider nicht mehr frei. Es ist keine Buchung zustande gekommen. Wir wissen Bescheid und melden uns bei Ihnen.',
  );
}

async function accept(token: string, acceptance: Acceptance, offered: GuestFile, house: House) {
  await asShown(offered, acceptance, house);
  const warnings = await (offered.offer?.bookableUntil ? refreshAllFeeds() : refreshStaleFeeds());
  const situation = { ...house, portalWarnings: warnings };
  const result = await transact(async (tx) => {
    const file = await openOffer(tx, token);
    const request = file.offer?.bookableUntil && (await tx.get('BookingRequest', file.booking.id));
    const refusal = request && (await endIfObstructed(tx, file, request, situation));
    if (refusal) return refusal;
    const { booked, remarks } = await book(tx, file, acceptance, house);
    if (request) await noteBooked(tx, request);
    await sendConfirmation(tx, booked, house);
    await tellHosts(tx, booked, {
      title: titlesOf(file).accepted,
      message: ['Die Buchung ist bestätigt.', ...remarks, ...warnings].join('\n'),
    });
    return booked;
  }).catch((error: unknown) => {
    if (error instanceof Refusal && error.code === 'CONFLICT') return refuseTakenNights(offered);
    throw error;
  });
  if (result instanceof Refusal) throw result;
  return result;
}

function decline(token: string, house: House) {
  return transact(async (tx) => {
    const file = await settleOffer(tx, await openOffer(tx, token), house, {
      outcome: 'DECLINED',
      actor: GUEST,
    });
    const title = titlesOf(file).declined;
    await noteAnswer(tx, file, title);
    await tellHosts(tx, file, { title, message: 'Die Nächte sind wieder frei.' });
    return file;
  });
}

export const answerOffer: Operation<'answerOffer'> = async ({ input }) => {
  // Checked first, like the fingerprint, so that a wrong one makes us fetch no portal calendar.
  const offered = await transact((tx) => openOffer(tx, input.token));
  const house = await loadHouse();
  if (!input.accept) return pageOf(await decline(input.token, house), house);
  const acceptance = parseInput(acceptanceSchema, {
    ...input,
    email: offered.contact.email || input.email,
  });
  return pageOf(await accept(input.token, acceptance, offered, house), house);
};
