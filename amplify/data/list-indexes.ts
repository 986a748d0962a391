// What the lists' indexes copy besides their keys. Lists read them whole, so they are narrow.
// DynamoDB cannot change this for an index that exists: another field needs a new index.

export const CONTACT_OUTLINE = [
  'firstName',
  'lastName',
  'company',
  'email',
  'otherEmails',
  'phone',
  'status',
  'source',
  'communicationPreference',
  'incomingCount',
  'deletingSince',
] as const;

export const BOOKING_OUTLINE = [
  'contactId',
  'checkInDate',
  'checkOutDate',
  'status',
  'basePrice',
  'servicesTotal',
  'nextDueOn',
] as const;

export const MESSAGE_OUTLINE = ['mailboxKey', 'searchText', 'subject', 'content'] as const;
