import { blackoutSpan } from '#domain/availability/day-parts';
import { blackoutEntry } from '#domain/bookings/blackout-entry';
import { blackoutSchema } from '#domain/bookings/blackout-input';
import { berlinDay } from '#domain/days/berlin-time';
import { namedFields, parseInput } from '#domain/input/parse-input';
import { Refusal } from '#domain/refusal';
import type { Row } from '../../data/rows';
import { idForRequest } from '../../shared/ids';
import { replaceEntry } from '../../shared/occupancy';
import type { Operation } from '../../shared/resolver';
import { requireVersion, transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';

type Blackout = Row<'BlackoutDay'>;

async function requireBlackout(tx: Transaction, id: string): Promise<Blackout> {
  const blackout = await tx.get('BlackoutDay', id);
  if (!blackout) throw new Refusal('NOT_FOUND', 'Diesen Sperrtag gibt es nicht mehr.');
  return blackout;
}

/** A blackout may lie over a booking, so nothing is checked for conflicts. */
async function storeBlackout(
  tx: Transaction,
  before: Blackout | undefined,
  input: object,
  identity: Pick<Blackout, 'id' | 'createdBy'>,
): Promise<Blackout> {
  const values = parseInput(blackoutSchema(berlinDay(tx.now)), {
    ...before,
    ...namedFields(input),
  });
  const reason = values.reason ?? 'MAINTENANCE';
  const entry = blackoutEntry({ ...values, id: identity.id, reason });
  await replaceEntry(tx, identity.id, before && blackoutSpan(before), entry);
  return tx.put('BlackoutDay', {
    ...values,
    id: identity.id,
    createdBy: identity.createdBy,
    reason,
    allowDepartureOnStart: values.allowDepartureOnStart ?? false,
    allowArrivalOnEnd: values.allowArrivalOnEnd ?? false,
    version: (before?.version ?? 0) + 1,
  });
}

export const createBlackoutDay: Operation<'createBlackoutDay'> = ({ input }, { userId }) => {
  const id = idForRequest('blackout', input.requestId);
  return transact(
    async (tx) =>
      (await tx.get('BlackoutDay', id)) ??
      storeBlackout(tx, undefined, input, { id, createdBy: userId }),
  );
};

export const updateBlackoutDay: Operation<'updateBlackoutDay'> = ({ input }) =>
  transact(async (tx) => {
    const before = await requireBlackout(tx, input.id);
    requireVersion(before, input.version);
    return storeBlackout(tx, before, input, before);
  });

export const deleteBlackoutDay: Operation<'deleteBlackoutDay'> = ({ input }) =>
  transact(async (tx) => {
    const blackout = await requireBlackout(tx, input.id);
    await replaceEntry(tx, blackout.id, blackoutSpan(blackout), undefined);
    await tx.delete('BlackoutDay', blackout.id);
    return blackout;
  });
