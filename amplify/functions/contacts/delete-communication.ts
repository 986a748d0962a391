import { Refusal } from '#domain/refusal';
import type { Operation } from '../../shared/resolver';
import { getRow } from '../../shared/tables';
import { removeMessages } from './remove-messages';

export const deleteContactCommunication: Operation<'deleteContactCommunication'> = async ({
  input,
}) => {
  const message = await getRow('ContactCommunication', input.id);
  if (!message) throw new Refusal('NOT_FOUND', 'Diesen Eintrag gibt es nicht mehr.');
  await removeMessages(message.contactId, [message.id], 'delete');
  return message;
};
