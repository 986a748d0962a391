import { jsonBody, jsonReply } from '../http/exchange';
import { AwsError, refuseInJson, unsupported, type AwsService } from './service';

/** Bedrock's Converse. There is no model here: it says what a test has told it to. */
export class Bedrock implements AwsService {
  answer?: string;
  readonly requests: object[] = [];
  readonly refuse = refuseInJson;

  understand: AwsService['understand'] = (request) => {
    const encoded = /\/model\/([^/]+)\/converse$/.exec(request.rawPath)?.[1];
    if (!encoded) throw unsupported(`Bedrock's ${request.rawPath}`);
    const modelId = decodeURIComponent(encoded);
    return {
      operation: 'Converse',
      // The templates grant a model only where one is configured, and a test names its own.
      needs: [],
      run: () => {
        if (this.answer === undefined)
          throw new AwsError('ValidationException', 'No model runs locally.');
        this.requests.push({ modelId, ...jsonBody<object>(request) });
        const message = { role: 'assistant', content: [{ text: this.answer }] };
        return jsonReply({ output: { message }, stopReason: 'end_turn' });
      },
    };
  };
}
