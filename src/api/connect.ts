import { Amplify } from 'aws-amplify';
import { generateClient } from 'aws-amplify/data';
import { parseAmplifyConfig } from 'aws-amplify/utils';
import type { Schema } from '#amplify/data/resource';
import { absoluteUrl, type Outputs } from './outputs';

const clientFor = (authMode: 'apiKey' | 'userPool') => generateClient<Schema>({ authMode });

type Generated = ReturnType<typeof clientFor>;

// An interface of its own: inferring through Amplify's generic one overflows the compiler's stack.
export interface Client {
  models: Generated['models'];
  queries: Generated['queries'];
  mutations: Generated['mutations'];
  graphql: Generated['graphql'];
}

export function connect(outputs: Outputs): Record<'visitor' | 'staff', Client> {
  const config = parseAmplifyConfig({
    ...outputs,
    data: { ...outputs.data, url: absoluteUrl(outputs.data.url) },
  } as Parameters<typeof parseAmplifyConfig>[0]);

  const cognito = config.Auth?.Cognito;
  if (cognito) {
    // With an identity pool, even a query by API key leaves an id in the visitor's browser.
    Object.assign(cognito, { identityPoolId: undefined, allowGuestAccess: undefined });
    const endpoint = outputs.custom?.userPoolEndpoint;
    if (endpoint) Object.assign(cognito, { userPoolEndpoint: absoluteUrl(endpoint) });
  }
  Amplify.configure(config);

  return { visitor: clientFor('apiKey'), staff: clientFor('userPool') };
}
