import { childAges } from '#domain/input/fields';
import { parseInput } from '#domain/input/parse-input';
import { loadHouse } from '../../shared/guest/describe-booking';
import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';
import { openByToken } from './open-by-token';
import { pageOf } from './page-of';
import { withAges } from './with-ages';

export const getGuestPage: Operation<'getGuestPage'> = async (args) => {
  const file = await transact((tx) => openByToken(tx, args.token));
  const ages = parseInput(childAges().nullish(), args.childAges);
  const house = await loadHouse();
  return pageOf(withAges(file, ages, house), house);
};
