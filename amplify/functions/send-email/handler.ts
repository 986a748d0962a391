import { resolver } from '../../shared/resolver';
import { createAttachmentUpload } from './attachments';
import { sendEmailMutation } from './send-email';

export const handler = resolver({ createAttachmentUpload, sendEmailMutation });
