import { periodSpan } from '#domain/availability/period';
import { nameEntries } from '../../shared/bookings/name-entries';
import { loadOccupancy } from '../../shared/occupancy';
import type { Operation } from '../../shared/resolver';

export const getOccupiedPeriods: Operation<'getOccupiedPeriods'> = async ({ from, to }) =>
  nameEntries(await loadOccupancy(periodSpan(from, to), new Date()));
