import fc from 'fast-check';
import { test } from 'vitest';
import { domainOffice } from './domain-office';
import { anyLife, play } from './lives';

test('through any life of a booking, all that is shown agrees with the books', async () => {
  const property = fc.asyncProperty(anyLife(14), (life) => play(life, domainOffice()));
  await fc.assert(property, { seed: 17, numRuns: 120 });
});
