import { resolver, type ResolverEvent } from '../../shared/resolver';
import { scheduled } from '../../shared/restore-mark';
import { dismissMailProblem } from './dismiss-mail-problem';
import { resendMail } from './resend-mail';
import { sendWaiting } from './send-waiting';

const operations = resolver({ resendMail, dismissMailProblem });

/** An event without a field name comes from the schedule. */
export async function handler(event: ResolverEvent | object): Promise<unknown> {
  return 'fieldName' in event ? operations(event) : scheduled(sendWaiting);
}
