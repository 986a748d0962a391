import type { ModelName, NewRow, Row } from '../../data/rows';
import type { Transaction } from '../../shared/transaction';

/** The ids of the contact that goes and of the one that stays. */
export interface Merge {
  from: string;
  to: string;
}

type NamingContact = {
  [Model in ModelName]: 'contactId' extends keyof Row<Model> ? Model : never;
}[ModelName];

/** Gives the kept contact those rows with this id that name the other one. */
export async function repoint(
  tx: Transaction,
  { from, to }: Merge,
  id: string,
  models: readonly NamingContact[],
): Promise<void> {
  await Promise.all(
    models.map(async (model) => {
      const row = await tx.get(model, id);
      if (row?.contactId === from) tx.put(model, { ...row, contactId: to } as NewRow<typeof model>);
    }),
  );
}
