import type { a } from '@aws-amplify/backend';

type AllowOf<Builder extends { authorization: (rules: never) => unknown }> = Parameters<
  Builder['authorization']
>[0] extends (allow: infer Allow) => unknown
  ? Allow
  : never;
type OnModel = AllowOf<ReturnType<typeof a.model>>;
type OnOperation = AllowOf<ReturnType<typeof a.mutation>>;

/** A model that only functions write: every such write has a rule to keep. */
export const READ_ONLY = ['mutations', 'subscriptions'] as const;
/** A model that only functions know. */
export const NO_OPERATIONS = ['queries', 'mutations', 'subscriptions'] as const;

export const anyoneReads = (allow: OnModel) => [
  allow.publicApiKey().to(['read']),
  allow.authenticated().to(['read']),
];
export const staffReads = (allow: OnModel) => [allow.groups(['admin', 'editor']).to(['read'])];
export const adminReads = (allow: OnModel) => [allow.groups(['admin']).to(['read'])];

export const anyoneCalls = (allow: OnOperation) => [allow.publicApiKey(), allow.authenticated()];
export const staffCalls = (allow: OnOperation) => [allow.groups(['admin', 'editor'])];
export const adminCalls = (allow: OnOperation) => [allow.groups(['admin'])];
