import type { Faults } from '../aws/faults';
import { AwsError } from '../aws/service';
import type { Database } from '../dynamodb/database';
import type { Functions } from '../lambda/functions';
import { FunctionError } from '../lambda/instance';
import type { Load } from './executable-schema';
import { loadFromTable, type TableRequest } from './table-source';

/** A response template sees `type` and `message` as `$ctx.error`. */
function typed(service: string) {
  return (error: Error): never => {
    const type = error instanceof AwsError ? error.code : 'Unhandled';
    if (!(error instanceof AwsError || error instanceof FunctionError)) console.error(error);
    throw Object.assign(new Error(error.message), { type: `${service}:${type}` });
  };
}

export function dataSources(database: Database, functions: Functions, faults: Faults): Load {
  return async ({ table, functionName }, request: TableRequest & { payload?: unknown }) => {
    if (functionName) return functions.invoke(functionName, request.payload).catch(typed('Lambda'));
    if (!table) return request.payload ?? null;
    return loadFromTable(request, (operation, input) =>
      faults.around({ service: 'dynamodb', operation, caller: 'appsync', resources: [table] }, () =>
        database.call(operation, { ...input, TableName: table }),
      ),
    ).catch(typed('DynamoDB'));
  };
}
