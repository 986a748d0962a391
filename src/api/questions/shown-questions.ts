import { shownInOrder } from '../content/display-order';
import { usePublished } from '../public/use-published';

export const useShownQuestions = () =>
  usePublished('questions', ['Question'], ({ Question }) =>
    shownInOrder(Question).map(({ id, question, answer }) => ({ id, question, answer })),
  );
