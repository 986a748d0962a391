import { resolver, type ResolverEvent } from '../../shared/resolver';
import { scheduled } from '../../shared/restore-mark';
import { assignMail } from './assign-mail';
import { createContact } from './create-contact';
import { deleteContactCommunication } from './delete-communication';
import { deleteContact } from './delete-contact';
import { discardContact } from './discard-contact';
import { eraseLeftovers } from './erasure/leftovers';
import { exportContact } from './export-contact';
import { deleteKeptCommunications, exportKeptCommunications } from './kept-messages';
import { saveContactCommunication } from './save-communication';
import { setReadState } from './set-read-state';
import { updateContact } from './update-contact';

const resolve = resolver({
  createContact,
  updateContact,
  deleteContact,
  discardContact,
  exportContact,
  assignMail,
  saveContactCommunication,
  deleteContactCommunication,
  exportKeptCommunications,
  deleteKeptCommunications,
  setReadState,
});

/** The schedule's event names no field. */
export const handler = (event: ResolverEvent | object | null) =>
  event && 'fieldName' in event ? resolve(event) : scheduled(eraseLeftovers);
