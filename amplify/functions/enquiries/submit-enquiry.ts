import { berlinDay } from '#domain/days/berlin-time';
import { enquirySchema } from '#domain/enquiries/enquiry';
import { parseInput } from '#domain/input/parse-input';
import { announceEnquiry } from './announce-enquiry';
import { withoutFailing } from '../../shared/report-failure';
import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';
import { countFromSource, isWithinDailyLimit } from './enquiry-limits';
import { storeEnquiry } from './store-enquiry';

/** The answer is the same for a robot, a repeat and a known address, so it gives nothing away. */
const RECEIVED = { success: true };

export const submitEnquiry: Operation<'submitEnquiry'> = async ({ input }, { sourceAddress }) => {
  if (input.website?.trim()) return RECEIVED;
  const enquiry = parseInput(enquirySchema(berlinDay(new Date())), input);

  const contact = await transact(async (tx) => {
    const stored = await storeEnquiry(tx, enquiry);
    if (stored) await countFromSource(tx, sourceAddress);
    return stored;
  });

  if (contact) {
    await withoutFailing('Announcing an enquiry', async () => {
      if (await isWithinDailyLimit(new Date())) await announceEnquiry(enquiry, contact);
    });
  }
  return RECEIVED;
};
