import { z } from 'zod';
import { gapId } from '#domain/availability/gaps';
import { day } from '#domain/input/fields';
import { parseInput } from '#domain/input/parse-input';
import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';

const gapInput = z.object({ checkIn: day('Anreise'), checkOut: day('Abreise') });

export const dismissGap: Operation<'dismissGap'> = ({ input }) =>
  transact(async (tx) => {
    const gap = parseInput(gapInput, input);
    const id = gapId(gap);
    return (await tx.get('SeenGap', id)) ?? tx.put('SeenGap', { id, ...gap });
  });
