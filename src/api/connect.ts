import { Amplify } from 'aws-amplify';
import { generateClient } from 'aws-amplify/data';
import { parseAmplifyConfig } from 'aws-amplify/utils';
import type { Schema } from '#amplify/data/resource';
import { absoluteUrl, type Outputs } from './outputs';

const staffClient = () => generateClient<Schema>({ authMode: 'userPool' });

type Generated = ReturnType<typeof staffClient>;

// An interface of its own: inferring through Amplify's generic one overflows the compiler's stack.
export interface Client {
  models: Generated['models'];
  queries: Generated['queries'];
  mutations: Generated['mutations'];
  graphql: Generated['graphql'];
}

export function connect(outputs: Outputs): Client {
  const config = parseAmplifyConfig({
    ...outputs,
    data: { ...outputs.data, url: absoluteUrl(outputs.data.url) },
  } as Parameters<typeof parseAmplifyConfig>[0]);

  const cognito = config.Auth?.Cognito;
  if (cognito) {
    // With an identity pool, Amplify would fetch AWS credentials, which no browser needs.
    Object.assign(cognito, { identityPoolId: undefined, allowGuestAccess: undefined });
    const endpoint = outputs.custom?.userPoolEndpoint;
    if (endpoint) Object.assign(cognito, { userPoolEndpoint: absoluteUrl(endpoint) });
  }
  Amplify.configure(config);

  return staffClient();
}
