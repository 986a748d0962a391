import { resolver } from '../../shared/resolver';
import { createContact } from './create-contact';
import { deleteContactCommunication } from './delete-communication';
import { deleteContact } from './delete-contact';
import { exportContact } from './export-contact';
import { saveContactCommunication } from './save-communication';
import { setReadState } from './set-read-state';
import { updateContact } from './update-contact';

export const handler = resolver({
  createContact,
  updateContact,
  deleteContact,
  exportContact,
  saveContactCommunication,
  deleteContactCommunication,
  setReadState,
});
