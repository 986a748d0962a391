import { expect, it } from 'vitest';
import { answersEnquiry } from './answers-enquiry';

const NOW = new Date('2027-02-10T12:00:00Z');
const wroteTwice = {
  awaitingReplySince: '2027-02-08T09:00:30.000Z',
  lastContactedAt: '2027-02-09T09:00:30.000Z',
};

it.each([
  ['before the first message', '2027-02-07T12:00', false],
  ['between two messages', '2027-02-08T12:00', false],
  ['in the minute of the last message', '2027-02-09T09:00', true],
  ['by a clock that is two minutes fast', '2027-02-10T12:02', true],
  ['for later today', '2027-02-10T15:00', false],
  ['for next year', '2028-02-10T12:00', false],
])('a call logged %s (%s) answers the enquiry: %s', (_, time, answers) => {
  const call = { type: 'PHONE_CALL', direction: 'OUTBOUND', sentAt: `${time}:00.000Z` } as const;
  expect(answersEnquiry(call, wroteTwice, NOW)).toBe(answers);
});
