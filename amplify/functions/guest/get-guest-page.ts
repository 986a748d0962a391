import { childAges } from '#domain/input/fields';
import { parseInput } from '#domain/input/parse-input';
import { loadHouse } from '../../shared/guest/describe-booking';
import type { Operation } from '../../shared/resolver';
import { getRow } from '../../shared/tables';
import { transact } from '../../shared/transact';
import { openByToken } from './open-by-token';
import { openRequest } from './open-request';
import { pageOf } from './page-of';
import { answerOnceEnded, requestPage } from './request-page';
import { withAges } from './with-ages';

export const getGuestPage: Operation<'getGuestPage'> = async (args) => {
  const request = await openRequest(args.token);
  if (request?.answer && !(await getRow('Booking', request.id)))
    return requestPage(request, await loadHouse());

  const file = await transact((tx) => openByToken(tx, args.token));
  const ages = parseInput(childAges().nullish(), args.childAges);
  const house = await loadHouse();
  const page = await pageOf(withAges(file, ages, house), house);
  return { ...page, requestAnswer: request && answerOnceEnded(file, request) };
};
