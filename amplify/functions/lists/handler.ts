import { resolver, type ResolverEvent } from '../../shared/resolver';
import { scheduled } from '../../shared/restore-mark';
import { findBookings, getBookingsOfYear } from './find-bookings';
import { findContacts, getContactByAddress } from './find-contacts';
import { findMessages } from './find-messages';
import { renewSieves } from './renew-sieves';

const resolve = resolver({
  findContacts,
  getContactByAddress,
  findBookings,
  getBookingsOfYear,
  findMessages,
});

/** The schedule's event names no field. */
export const handler = (event: ResolverEvent | object | null) =>
  event && 'fieldName' in event ? resolve(event) : scheduled(renewSieves);
