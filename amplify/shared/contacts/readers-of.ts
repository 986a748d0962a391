import type { Transaction } from '../transaction';

export async function readersOf(tx: Transaction, contactId: string): Promise<string[]> {
  return (await tx.guard('ContactReaders', contactId))?.userIds ?? [];
}
