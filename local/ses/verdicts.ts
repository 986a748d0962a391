import type { SESReceiptStatus } from 'aws-lambda';
import { headerIn } from './headers';

type Status = SESReceiptStatus['status'];

const STATUS: Record<string, Status> = {
  pass: 'PASS',
  fail: 'FAIL',
  softfail: 'FAIL',
  temperror: 'PROCESSING_FAILED',
  permerror: 'PROCESSING_FAILED',
};

/** SES would check the mail itself. Here its first Authentication-Results header stands in. */
export function verdictsOf(raw: Buffer) {
  const results = headerIn(raw, 'authentication-results') ?? '';
  const verdict = (word = ''): SESReceiptStatus => ({
    status: STATUS[word.toLowerCase()] ?? 'GRAY',
  });
  const checked = (method: string) =>
    verdict(new RegExp(`(?:^|[;\\s])${method}\\s*=\\s*(\\w+)`, 'i').exec(results)?.[1]);
  return {
    spfVerdict: checked('spf'),
    dkimVerdict: checked('dkim'),
    dmarcVerdict: checked('dmarc'),
    spamVerdict: verdict(headerIn(raw, 'x-ses-spam-verdict') ?? 'pass'),
    virusVerdict: verdict(headerIn(raw, 'x-ses-virus-verdict') ?? 'pass'),
  };
}
