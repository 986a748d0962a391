import { randomUUID } from 'node:crypto';

/** Shorthands for tests of contacts and their messages. */
export function contactDesk(backend) {
  const { admin, visitor } = backend;
  let enquiries = 0;

  return {
    add: (input) =>
      admin.call('createContact', {
        input: {
          firstName: 'Erika',
          lastName: 'Mustermann',
          email: `${randomUUID()}@example.org`,
          ...input,
        },
      }),
    reload: ({ id }) => admin.call('getContact', { id }),
    messages: ({ id }) => admin.list('communicationsByContact', { contactId: id }),
    log: ({ id }, input) =>
      admin.call('saveContactCommunication', {
        input: { contactId: id, type: 'NOTE', content: 'Vermerk', ...input },
      }),
    enquire: ({ firstName, lastName, email }, input) =>
      visitor.from(`203.0.113.${++enquiries}`).call('submitEnquiry', {
        input: { firstName, lastName, email, message: `Frage ${randomUUID()}`, ...input },
      }),
  };
}

/** A contact as its table holds it, for filling a backend quickly. */
export const contactRow = (id, values) => ({
  id,
  firstName: 'Gast',
  lastName: id,
  status: 'GAST',
  source: 'DIRECT',
  incomingCount: 0,
  bookingIds: [],
  version: 1,
  listKey: 'ALL',
  ...values,
});
