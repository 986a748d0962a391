import { useQuery } from '@tanstack/react-query';
import { staff, type InputOf, type Row } from '../client';
import { inDisplayOrder } from '../content/records';
import { useWrite } from '../use-write';

export type Question = Row<'Question'>;

export const useQuestions = () =>
  useQuery({
    queryKey: ['questions'],
    queryFn: async (): Promise<Question[]> =>
      inDisplayOrder(await staff.all(({ models }, page) => models.Question.list(page))),
  });

export const fetchQuestion = (id: string): Promise<Question | null> =>
  staff.find(({ models }) => models.Question.get({ id }));

export const useSaveQuestion = () =>
  useWrite((input: InputOf<'saveQuestion'>) =>
    staff.call(({ mutations }) => mutations.saveQuestion({ input })),
  );
