import type { Faults } from '../aws/faults';
import { AwsError } from '../aws/service';
import { jsonBody, jsonReply, type Route } from '../http/exchange';
import type { Mailbox, Push } from './mailbox';

const MAX_MESSAGE_BYTES = 4096;

function check({ topic, message = '', priority = 3 }: Push): void {
  if (!/^[\w-]{1,64}$/.test(topic)) throw new AwsError('40009', 'invalid request: topic invalid');
  if (![1, 2, 3, 4, 5].includes(priority))
    throw new AwsError('40007', 'invalid priority parameter');
  if (Buffer.byteLength(message) > MAX_MESSAGE_BYTES)
    throw new AwsError('41303', 'JSON body too large', 413);
}

/** An ntfy server that publishes to the mailbox. */
export function ntfy(mailbox: Mailbox, faults: Faults): Route {
  return async (request) => {
    const push: Push = { ...jsonBody<Push>(request), kind: 'push' };
    try {
      check(push);
      const call = { service: 'ntfy', operation: 'Publish', resources: [push.topic] };
      return jsonReply({
        id: await faults.around(call, () => mailbox.add(push)),
        event: 'message',
      });
    } catch (error) {
      if (!(error instanceof AwsError)) throw error;
      return jsonReply({ code: error.code, error: error.message }, error.status);
    }
  };
}
