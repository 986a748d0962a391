import { resolver } from '../../shared/resolver';
import { sendEmailMutation } from './send-email';

export const handler = resolver({ sendEmailMutation });
