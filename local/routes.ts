import { dataSources } from './appsync/data-sources';
import { graphqlEndpoint } from './appsync/endpoint';
import { executableSchema } from './appsync/executable-schema';
import { AWS_PATH, createGateway } from './aws/gateway';
import { createCognito } from './cognito/cognito';
import type { SendMail } from './cognito/pool-mail';
import { controlRoute } from './control/commands';
import { dynamoDbService } from './dynamodb/service';
import { hostingService } from './hosting/service';
import { compressing } from './http/compression';
import { jsonReply, type Route } from './http/exchange';
import { functionUrls } from './lambda/function-urls';
import { lambdaService } from './lambda/service';
import { compose } from './mailbox/mailbox';
import { ntfy } from './mailbox/ntfy';
import { mailboxRoutes } from './mailbox/routes';
import { cloudFront } from './s3/cloudfront';
import { withBucketCors } from './s3/cors';
import { s3Service } from './s3/service';
import type { Services } from './services';
import { receiving } from './ses/receiving';
import { sesService } from './ses/sending';

/** What the backend serves, by the first part of the path. */
export function backendRoutes(services: Services): Map<string, Route> {
  const { description, secret, database, functions, faults, objects, mailbox, pool, tokens } =
    services;
  const { api, buckets, outputs, receiptRules } = description;

  const sendPoolMail: SendMail = async (mail) => {
    const raw = await compose({ from: 'no-reply@verificationemail.com', ...mail });
    mailbox.add({ kind: 'mail', recipients: [mail.to], raw: raw.toString('base64') });
  };
  const cognito = createCognito(pool, tokens, sendPoolMail, (name, event) =>
    functions.invoke(name, event),
  );
  const gateway = createGateway({
    functions: description.functions,
    secret,
    faults,
    services: {
      dynamodb: dynamoDbService(database),
      s3: s3Service(objects, buckets),
      ses: sesService(mailbox),
      lambda: lambdaService(functions),
      bedrock: services.bedrock,
      amplify: hostingService(services.branch),
      appsync: services.apiKey,
      'cognito-idp': cognito.service,
    },
  });
  const schema = executableSchema(api, dataSources(database, functions, faults));

  return new Map<string, Route>([
    ['/graphql', compressing(graphqlEndpoint({ schema, apiKey: api.key, tokens }))],
    [
      '/amplify_outputs.json',
      compressing(() => jsonReply(outputs, 200, { 'cache-control': 'no-cache' })),
    ],
    [AWS_PATH, withBucketCors(buckets, gateway)],
    ['/_cognito', cognito.route],
    ['/_files', cloudFront(objects, buckets)],
    ['/_functions', functionUrls(functions, description.functions)],
    ['/_mail', mailboxRoutes(mailbox, receiving(receiptRules, objects, functions))],
    ['/_ntfy', ntfy(mailbox, faults)],
    ['/_control', controlRoute(services)],
  ]);
}
