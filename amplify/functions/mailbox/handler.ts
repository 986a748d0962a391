import { resolver } from '../../shared/resolver';
import { deleteSpamCommunication } from './delete-spam';
import { getMailFileUrl } from './mail-file-url';
import { updateSpamCommunication } from './review-spam';

export const handler = resolver({
  updateSpamCommunication,
  deleteSpamCommunication,
  getMailFileUrl,
});
