import { arrivals } from './arrivals';
import { cleaning } from './cleaning';
import { backupDue } from './backup-due';
import { enquiries } from './enquiries';
import { expiredInvoices } from './expired-invoices';
import { feeds } from './feeds';
import { gaps } from './gaps';
import { holds } from './holds';
import { instantBookings } from './instant-bookings';
import { kitchen } from './kitchen';
import { mailProblems } from './mail-problems';
import { money } from './money';
import { newContacts } from './new-contacts';
import { publication } from './publication';
import { registrations } from './registrations';
import { reviews } from './reviews';
import { setup } from './setup';
import { smallBusiness } from './small-business';
import { spam } from './spam';
import { stayIssues } from './stay-issues';
import { unsent } from './unsent';
import { upcoming } from './upcoming';
import { upkeep } from './upkeep';
import { waitingList } from './waiting-list';

/** Editors get these, so they hold nothing of a model that only admins may read. */
export const STAFF_PARTS = {
  arrivals,
  cleaning,
  enquiries,
  gaps,
  holds,
  instantBookings,
  kitchen,
  mailProblems,
  money,
  newContacts,
  publication,
  registrations,
  reviews,
  spam,
  stayIssues,
  unsent,
  upcoming,
  upkeep,
  waitingList,
};

export const ADMIN_PARTS = {
  backupDue,
  expiredInvoices,
  feeds,
  setup,
  smallBusiness,
};

type Loaders = typeof STAFF_PARTS & typeof ADMIN_PARTS;

/** Each travels as JSON, so it is plain data. */
export type TodayParts = { [Name in keyof Loaders]: Awaited<ReturnType<Loaders[Name]>> };
