import { resolver } from '../../shared/resolver';
import { assignMail } from './assign-mail';
import { createContact } from './create-contact';
import { deleteContactCommunication } from './delete-communication';
import { deleteContact } from './delete-contact';
import { discardContact } from './discard-contact';
import { exportContact } from './export-contact';
import { deleteKeptCommunications, exportKeptCommunications } from './kept-messages';
import { saveContactCommunication } from './save-communication';
import { setReadState } from './set-read-state';
import { updateContact } from './update-contact';

export const handler = resolver({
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
