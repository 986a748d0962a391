import { nextDisplayOrder } from '#domain/display-order';
import { questionInput } from '#domain/questions/question-input';
import type { Operation } from '../../shared/resolver';
import { openRecord, recordFields } from '../../shared/save-record';
import { allRows } from '../../shared/tables';
import { transact } from '../../shared/transact';

export const saveQuestion: Operation<'saveQuestion'> = ({ input }, caller) =>
  transact(async (tx) => {
    const { stored, stamp } = await openRecord(tx, 'Question', input, caller);
    return tx.put('Question', {
      ...(stored ?? { displayOrder: nextDisplayOrder(await allRows('Question')) }),
      ...recordFields(questionInput, stored, input),
      ...stamp,
    });
  });
