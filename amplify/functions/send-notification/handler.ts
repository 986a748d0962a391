import { resolver } from '../../shared/resolver';
import { sendNotificationMutation } from './send-notification';

export const handler = resolver({ sendNotificationMutation });
