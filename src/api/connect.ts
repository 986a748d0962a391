import { Amplify } from 'aws-amplify';
import { fetchAuthSession } from 'aws-amplify/auth';
import type { generateClient } from 'aws-amplify/data';
import { parseAmplifyConfig } from 'aws-amplify/utils';
import type { Schema } from '#amplify/data/resource';
import { toApiError } from './api-error';
import { absoluteUrl } from './load-staff-api';
import { PATIENCE_MS, post } from './post';
import type { Call, StaffApi } from './wire/staff-api';
import { writeDocument } from './wire/write-document';

type Generated = ReturnType<typeof generateClient<Schema>>;

/**
 * Amplify's types, without its client, which needs the whole schema's description before its first
 * request. A record has no function that loads a relation: name the relation in a `selectionSet`.
 */
// An interface of its own: inferring through Amplify's generic one overflows the compiler's stack.
export interface Client {
  models: Generated['models'];
  queries: Generated['queries'];
  mutations: Generated['mutations'];
}

type Given = Record<string, unknown> & { selectionSet?: string[] };

function configureSignIn({ version, auth, custom }: StaffApi): void {
  const config = parseAmplifyConfig({ version, auth } as Parameters<typeof parseAmplifyConfig>[0]);
  const cognito = config.Auth?.Cognito;
  if (cognito) {
    // With an identity pool, Amplify would fetch AWS credentials, which no browser needs.
    Object.assign(cognito, { identityPoolId: undefined, allowGuestAccess: undefined });
    const endpoint = custom?.userPoolEndpoint;
    if (endpoint) Object.assign(cognito, { userPoolEndpoint: absoluteUrl(endpoint) });
  }
  Amplify.configure(config);
}

async function send({ url, shapes }: StaffApi, call: Call, { selectionSet, ...variables }: Given) {
  const token = (await fetchAuthSession()).tokens?.accessToken.toString();
  if (!token) throw toApiError({ name: 'NoValidAuthTokens' });
  // Some of the hosts' reads, such as a year's archive, take as long as a write.
  const endpoint = { url, token, patienceMs: PATIENCE_MS.write };
  const answer = await post<Given>(endpoint, writeDocument(shapes, call, selectionSet), variables);
  const data = answer[call.field];
  if (!call.paged) return { data };
  const { items, nextToken } = data as Given;
  return { data: items, nextToken };
}

const mapValues = <From, To>(record: Record<string, From>, map: (from: From, key: string) => To) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));

export function connect(api: StaffApi): Client {
  configureSignIn(api);
  const methods = (calls: Record<string, Call>) =>
    mapValues(
      calls,
      (call, name) => (args?: Given, options?: Given) =>
        send(api, call, { ...(name === 'delete' ? { input: args } : args), ...options }),
    );
  return {
    models: mapValues(api.models, methods),
    queries: methods(api.queries),
    mutations: methods(api.mutations),
  } as unknown as Client;
}
