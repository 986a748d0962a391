import { berlinDay } from '#domain/days/berlin-time';
import { enquirySchema } from '#domain/enquiries/enquiry';
import { parseInput } from '#domain/input/parse-input';
import { storeEnquiry } from '../../shared/enquiries/store-enquiry';
import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';
import { announceEnquiry } from './announce-enquiry';
import { countFromSource } from './enquiry-limits';
import { parkEnquiry } from './parked-enquiries';

/** The answer is the same for a robot, a repeat and a known address, so it gives nothing away. */
const RECEIVED = { success: true };

export const submitEnquiry: Operation<'submitEnquiry'> = async ({ input }, { sourceAddress }) => {
  if (input.website?.trim()) return RECEIVED;
  const enquiry = parseInput(enquirySchema(berlinDay(new Date())), input);
  if (await parkEnquiry(enquiry, sourceAddress)) return RECEIVED;

  await transact(async (tx) => {
    const contact = await storeEnquiry(tx, enquiry);
    if (!contact) return;
    await countFromSource(tx, sourceAddress);
    await announceEnquiry(tx, enquiry, contact.id, sourceAddress);
  });
  return RECEIVED;
};
