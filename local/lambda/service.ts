import { refuseInJson, unsupported, type AwsService } from '../aws/service';
import { header, jsonBody, jsonReply, type Reply } from '../http/exchange';
import { arn, functionNameIn } from '../templates/resource-attributes';
import type { Functions } from './functions';
import { FunctionError } from './instance';

async function invokeNow(functions: Functions, name: string, event: unknown): Promise<Reply> {
  try {
    return jsonReply(await functions.invoke(name, event));
  } catch (error) {
    if (!(error instanceof FunctionError)) throw error;
    const payload = { errorType: error.type, errorMessage: error.message };
    return jsonReply(payload, 200, { 'x-amz-function-error': 'Unhandled' });
  }
}

/** Lambda's Invoke, for one function calling another. */
export const lambdaService = (functions: Functions): AwsService => ({
  refuse: refuseInJson,
  understand(request) {
    const target = /\/functions\/([^/]+)\/invocations$/.exec(request.rawPath)?.[1];
    if (!target) throw unsupported(`Lambda's ${request.rawPath}`);
    const name = functionNameIn(decodeURIComponent(target));
    const event = request.body.length > 0 ? jsonBody<unknown>(request) : {};
    return {
      operation: 'Invoke',
      needs: [{ action: 'lambda:InvokeFunction', resources: [arn('lambda', `function:${name}`)] }],
      run() {
        if (header(request, 'x-amz-invocation-type') !== 'Event')
          return invokeNow(functions, name, event);
        void functions.invokeLater(name, event);
        return { status: 202 };
      },
    };
  },
});
