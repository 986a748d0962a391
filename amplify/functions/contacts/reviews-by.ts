import { allRows } from '../../shared/tables';

/** Read whole, since an index may lag. It finds a review whose booking has passed on, too. */
export const reviewsBy = async (contactId: string) =>
  (await allRows('Review')).filter((review) => review.contactId === contactId);
