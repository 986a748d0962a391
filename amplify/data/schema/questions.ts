import { a } from '@aws-amplify/backend';
import { anyoneReads, READ_ONLY, staffCalls } from '../rights';
import { servedBy } from '../served-by';

export const questionSchema = {
  /** Ordered by `saveDisplayOrder` and deleted by `deleteContent`. */
  Question: a
    .model({
      question: a.string().required(),
      answer: a.string().required(),
      displayOrder: a.integer(),
      version: a.integer(),
      createdBy: a.string(),
    })
    .disableOperations([...READ_ONLY])
    .authorization(anyoneReads),

  SaveQuestion: a.customType({
    id: a.id(),
    version: a.integer(),
    requestId: a.string(),
    question: a.string(),
    answer: a.string(),
  }),

  saveQuestion: a
    .mutation()
    .arguments({ input: a.ref('SaveQuestion').required() })
    .returns(a.ref('Question'))
    .authorization(staffCalls)
    .handler(servedBy('content')),
};
