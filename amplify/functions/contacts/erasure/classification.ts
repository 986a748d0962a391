import type { ModelName } from '../../../data/rows';
import type { ModelFate } from './fates';
import { BOOKING, BOOKING_SERVICE, IMPORTED_STAY, ISSUED_INVOICE, PAYMENT } from './kept-records';

const WITH_CONTACT = { deleted: 'With the contact.' };
const WITH_MESSAGES = { deleted: 'With the messages, by contact and by address, files first.' };
const WITH_GUEST_PAGE = { deleted: 'For each of the guest’s bookings.' };
const HOSTS_OWN = { unrelated: 'The hosts’ own prices, texts, pictures or settings.' };
const HASHED = { unrelated: 'An address or a text enters its key only as a hash.' };

/** What erasing a guest does to each model. A model or a kept record's field that is missing fails to compile. */
export const ERASURE: { [Model in ModelName]: ModelFate<Model> } = {
  Booking: { fields: BOOKING },
  Payment: { fields: PAYMENT },
  BookingService: { fields: BOOKING_SERVICE },
  ImportedStay: { fields: IMPORTED_STAY },
  Invoice: { fields: ISSUED_INVOICE },

  Contact: WITH_CONTACT,
  BookingRequest: WITH_CONTACT,
  ContactAddress: WITH_CONTACT,
  ContactReaders: WITH_CONTACT,
  ContactUserStatus: WITH_CONTACT,
  ContactCommunication: WITH_MESSAGES,
  SpamCommunication: WITH_MESSAGES,
  UserReadStatus: WITH_MESSAGES,
  OutboxEntry: WITH_MESSAGES,
  OutboxLetter: WITH_MESSAGES,
  BookingEvent: WITH_GUEST_PAGE,
  Offer: WITH_GUEST_PAGE,
  GuestRecord: WITH_GUEST_PAGE,
  GuestLink: WITH_GUEST_PAGE,
  CheckIn: WITH_GUEST_PAGE,
  Registration: { deleted: 'With its check-in. What the law keeps is the signed paper.' },
  Review: { deleted: 'By its author, also where the booking has passed to someone else.' },
  PublishedReview: { deleted: 'With its review.' },

  MessageSieve: {
    deleted: 'Within a day, when all are made anew. It holds hashed bits of 200 messages, no text.',
  },
  ParkedWork: {
    deleted: 'When the restore that it waits for has ended, before which nobody is erased.',
  },

  Upkeep: { unrelated: 'Names periods and years, never a guest.' },
  Publication: { unrelated: 'Times and a hash.' },
  Backup: { unrelated: 'Times and a state. Its archive is withdrawn with each erasure.' },
  Expense: { unrelated: 'The hosts’ own books.' },
  SecretList: HOSTS_OWN,
  ImportRun: { unrelated: 'A file’s name and counts.' },
  ImportStep: { unrelated: 'Ids, states and two days. A guest’s details enter only as a hash.' },
  Claim: HASHED,
  Counter: HASHED,
  Occupancy: { unrelated: 'Day parts and ids. Names are looked up, never stored.' },
  CalendarExport: { unrelated: 'Day parts and ids.' },
  CalendarFeed: HOSTS_OWN,
  BlackoutDay: HOSTS_OWN,
  RegistrationPaper: { unrelated: 'Two days, under an id of its own.' },
  Cleaning: { unrelated: 'A day and a number of beds.' },
  SeenGap: { unrelated: 'Two days.' },
  HolidayRegion: HOSTS_OWN,
  PricingConfig: HOSTS_OWN,
  ServiceCategory: HOSTS_OWN,
  ServiceItem: HOSTS_OWN,
  BookingConfig: HOSTS_OWN,
  PrivateSetting: HOSTS_OWN,
  SiteText: HOSTS_OWN,
  GalleryCategory: HOSTS_OWN,
  GalleryImage: HOSTS_OWN,
  ActivitySection: HOSTS_OWN,
  ActivityItem: HOSTS_OWN,
  Question: HOSTS_OWN,
};
