import { nextDisplayOrder } from '#domain/display-order';
import { Refusal } from '#domain/refusal';
import { serviceCategoryInput, serviceItemInput } from '#domain/services/service-input';
import type { Operation } from '../../shared/resolver';
import { openRecord, recordFields } from '../../shared/save-record';
import { allRows } from '../../shared/tables';
import { transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';

async function requireCategory(tx: Transaction, id: string) {
  const category = await tx.get('ServiceCategory', id);
  if (!category) throw new Refusal('NOT_FOUND', 'Diese Kategorie gibt es nicht mehr.');
  return category;
}

export const saveServiceCategory: Operation<'saveServiceCategory'> = ({ input }, caller) =>
  transact(async (tx) => {
    const { stored, stamp } = await openRecord(tx, 'ServiceCategory', input, caller);
    const before = stored ?? {
      isActive: true,
      displayOrder: nextDisplayOrder(await allRows('ServiceCategory')),
    };
    return tx.put('ServiceCategory', {
      ...before,
      ...recordFields(serviceCategoryInput, stored, input),
      ...stamp,
    });
  });

export const saveServiceItem: Operation<'saveServiceItem'> = ({ input }, caller) =>
  transact(async (tx) => {
    const { stored, stamp } = await openRecord(tx, 'ServiceItem', input, caller);
    const fields = recordFields(serviceItemInput, stored, input);
    // Writing the category makes a simultaneous delete of it start over, and find this item.
    tx.put('ServiceCategory', await requireCategory(tx, fields.categoryId));
    const before = stored ?? {
      isActive: true,
      taxClass: 'STANDARD' as const,
      displayOrder: nextDisplayOrder(await allRows('ServiceItem')),
    };
    return tx.put('ServiceItem', { ...before, ...fields, ...stamp });
  });
