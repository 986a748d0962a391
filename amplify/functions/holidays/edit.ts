import { correctionInput, holidayRegion } from '#domain/holidays/school-holidays';
import { parseInput } from '#domain/input/parse-input';
import { Refusal } from '#domain/refusal';
import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';
import { refreshRegion } from './refresh';

const MOST_CORRECTIONS = 200;

export const chooseHolidayRegion: Operation<'chooseHolidayRegion'> = async ({ input }) => {
  const id = parseInput(holidayRegion, input.region);
  const { isChosen } = input;
  const saved = await transact(async (tx) =>
    tx.put('HolidayRegion', { ...(await tx.get('HolidayRegion', id)), id, isChosen }),
  );
  return isChosen ? refreshRegion(id) : saved;
};

export const correctSchoolHoliday: Operation<'correctSchoolHoliday'> = ({ input }) =>
  transact(async (tx) => {
    const id = parseInput(holidayRegion, input.region);
    const stored = await tx.get('HolidayRegion', id);
    const isMeant = (holiday: { id: string }) => holiday.id === input.id;
    const others = (stored?.corrections ?? []).filter((holiday) => !isMeant(holiday));
    if (input.reset) return tx.put('HolidayRegion', { ...stored, id, corrections: others });

    const { region, ...holiday } = parseInput(correctionInput, input);
    if (others.length >= MOST_CORRECTIONS) {
      throw new Refusal(
        'LIMIT',
        `Eine Region kann höchstens ${MOST_CORRECTIONS} Korrekturen haben.`,
      );
    }
    const original = stored?.fetched?.find(isMeant) ?? stored?.corrections?.find(isMeant)?.original;
    return tx.put('HolidayRegion', {
      ...stored,
      id,
      corrections: [...others, { ...holiday, original }],
    });
  });
