import { refuseInJson, targetOf, type AwsService, type Permission } from '../aws/service';
import { jsonBody, jsonReply } from '../http/exchange';
import { arn } from '../templates/resource-attributes';
import type { Database } from './database';
import { partsOf, type TransactItem } from './transactions';

interface Input {
  TableName?: string;
  IndexName?: string;
  RequestItems?: Record<string, unknown>;
  TransactItems?: TransactItem[];
}

function permissionsFor(operation: string, input: Input): Permission[] {
  const need = (action: string, table: string) => ({
    action: `dynamodb:${action}`,
    resources: [arn('dynamodb', `table/${table}`)],
  });
  if (input.TransactItems) {
    return partsOf(input.TransactItems).map(([kind, { TableName }]) =>
      need(`${kind}Item`, TableName),
    );
  }
  if (input.RequestItems)
    return Object.keys(input.RequestItems).map((table) => need(operation, table));
  const table = input.TableName ?? '*';
  return [need(operation, input.IndexName ? `${table}/index/${input.IndexName}` : table)];
}

export const dynamoDbService = (database: Database): AwsService => ({
  refuse: refuseInJson,
  understand(request) {
    const operation = targetOf(request);
    const input = jsonBody<Input>(request);
    return {
      operation,
      needs: permissionsFor(operation, input),
      run: async () => jsonReply(await database.call(operation, input)),
    };
  },
});
