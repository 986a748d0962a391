import { expect, test } from 'vitest';
import { followStay } from './follow-stay';

const july = (day) => `2027-07-${day}`;
const stay = (from, to) => ({ checkInDate: july(from), checkOutDate: july(to) });
const before = { ...stay(10, 14), terms: { checkinTime: '15:00', checkoutTime: '11:00' } };
const items = [
  { id: 'breakfast', servedFrom: '08:00', servedUntil: '10:00' },
  { id: 'supper', servedFrom: '18:00', weekdays: [6] },
];

function follow(serviceItemId, days, after, choice) {
  const extras = days.map((day) => ({ serviceItemId, serviceDate: day && july(day) }));
  const { moved, dropped } = followStay(extras, { before, after, items }, choice);
  return [moved, dropped].map((list) =>
    list.map(({ serviceDate }) => Number(serviceDate.slice(8))),
  );
}

test.each([
  ['MOVE', 20, 24, [21, 22, 24], []],
  ['DROP', 20, 24, [], [11, 12, 14]],
  ['MOVE', 11, 15, [12, 13, 15], []],
  ['DROP', 11, 15, [], [11]],
  ['MOVE', 20, 22, [21, 22], [14]],
  ['DROP', 10, 12, [], [14]],
  ['MOVE', 10, 15, [], []],
])(
  '%s takes the breakfasts of 11, 12 and 14 July into a stay from %i to %i on %j, and drops %j',
  (choice, from, to, moved, dropped) => {
    expect(follow('breakfast', [11, 12, 14], stay(from, to), choice)).toEqual([moved, dropped]);
  },
);

test('a Saturday supper moves by a week, but not to a Monday', () => {
  expect(follow('supper', [10], stay(17, 21), 'MOVE')).toEqual([[17], []]);
  expect(follow('supper', [10], stay(19, 23), 'MOVE')).toEqual([[], [10]]);
});

test('an extra without a day stays, and an exception that the hosts made moves along', () => {
  expect(follow('breakfast', [null, 10], stay(20, 24), 'MOVE')).toEqual([[20], []]);
});

test('an extra left behind by an earlier move is kept where the stay returns to it', () => {
  expect(follow('breakfast', [21, 28], stay(20, 24), 'MOVE')).toEqual([[], [28]]);
});
