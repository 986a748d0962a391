import type { AppFunction } from '../infrastructure/app-function';
import { apiKey } from './api-key/resource';
import { availability } from './availability/resource';
import { backup } from './backup/resource';
import { bookings } from './bookings/resource';
import { calendarExport } from './calendar-export/resource';
import { calendars } from './calendars/resource';
import { contacts } from './contacts/resource';
import { content } from './content/resource';
import { enquiries } from './enquiries/resource';
import { guest } from './guest/resource';
import { holidays } from './holidays/resource';
import { inboundMail } from './inbound-mail/resource';
import { invoices } from './invoices/resource';
import { lists } from './lists/resource';
import { mailbox } from './mailbox/resource';
import { offers } from './offers/resource';
import { outbox } from './outbox/resource';
import { retention } from './retention/resource';
import { publish } from './publish/resource';
import { scoreEmail } from './score-email/resource';
import { secrets } from './secrets/resource';
import { sendEmail } from './send-email/resource';
import { sendNotification } from './send-notification/resource';
import { settings } from './settings/resource';
import { today } from './today/resource';
import { upkeep } from './upkeep/resource';
import { users } from './users/resource';

export const functions = {
  apiKey,
  availability,
  backup,
  bookings,
  calendarExport,
  calendars,
  contacts,
  content,
  enquiries,
  guest,
  holidays,
  inboundMail,
  invoices,
  lists,
  mailbox,
  offers,
  outbox,
  retention,
  publish,
  scoreEmail,
  secrets,
  sendEmail,
  sendNotification,
  settings,
  today,
  upkeep,
  users,
};

export type FunctionName = keyof typeof functions;

export const factories = Object.fromEntries(
  Object.entries(functions).map(([name, { factory }]) => [name, factory]),
) as Record<FunctionName, AppFunction['factory']>;
