import { expect, test } from 'vitest';
import { verdictsOf } from './verdicts';

const statuses = (...lines) =>
  Object.values(verdictsOf(Buffer.from(lines.join('\r\n')))).map(({ status }) => status);

test('the first Authentication-Results header decides, also when it is folded', () => {
  expect(
    statuses(
      'Authentication-Results: mx.example.org; spf=softfail;',
      '\tdkim=PASS header.d=example.org; dmarc=temperror',
      'Authentication-Results: other.example.org; spf=pass',
      'X-SES-Spam-Verdict: FAIL',
    ),
  ).toEqual(['FAIL', 'PASS', 'PROCESSING_FAILED', 'FAIL', 'PASS']);
});

test('what stands in the body counts for nothing', () => {
  expect(statuses('Subject: Moin', '', 'Authentication-Results: x; spf=pass')).toEqual([
    'GRAY',
    'GRAY',
    'GRAY',
    'PASS',
    'PASS',
  ]);
});
