import { resolver, type ResolverEvent } from '../../shared/resolver';
import { scheduled } from '../../shared/restore-mark';
import { assignMail } from './assign-mail';
import { createContact } from './create-contact';
import { deleteContactCommunication } from './delete-communication';
import { deleteContact } from './delete-contact';
import { discardContact } from './discard-contact';
import { eraseLeftovers } from './erasure/leftovers';
import { exportContact } from './export-contact';
import { findContactTwins } from './find-twins';
import { deleteKeptCommunications, exportKeptCommunications } from './kept-messages';
import { finishInterruptedMerges, mergeContacts } from './merge-contacts';
import { saveContactCommunication } from './save-communication';
import { setReadState } from './set-read-state';
import { updateContact } from './update-contact';

const resolve = resolver({
  createContact,
  updateContact,
  deleteContact,
  findContactTwins,
  mergeContacts,
  discardContact,
  exportContact,
  assignMail,
  saveContactCommunication,
  deleteContactCommunication,
  exportKeptCommunications,
  deleteKeptCommunications,
  setReadState,
});

async function daily(): Promise<void> {
  await eraseLeftovers();
  await finishInterruptedMerges();
}

/** The schedule's event names no field. */
export const handler = (event: ResolverEvent | object | null) =>
  event && 'fieldName' in event ? resolve(event) : scheduled(daily);
