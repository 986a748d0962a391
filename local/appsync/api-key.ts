import { AwsError, refuseInJson, unsupported, type AwsService } from '../aws/service';
import { jsonBody, jsonReply } from '../http/exchange';
import { API_ID, API_KEY } from '../templates/resource-attributes';

const DAY_MS = 24 * 60 * 60_000;

/** AppSync's UpdateApiKey. The local key never expires: this only notes until when it would last. */
export class ApiKey implements AwsService {
  expiresAt?: number;
  readonly refuse = refuseInJson;

  understand: AwsService['understand'] = (request) => {
    if (!request.rawPath.endsWith(`/v1/apis/${API_ID}/apikeys/${API_KEY}`)) {
      throw unsupported(`AppSync's ${request.rawPath}`);
    }
    return {
      operation: 'UpdateApiKey',
      needs: [{ action: 'appsync:UpdateApiKey', resources: ['*'] }],
      run: () => {
        const { expires } = jsonBody<{ expires: number }>(request);
        const days = (expires * 1000 - Date.now()) / DAY_MS;
        if (!(days >= 1 && days <= 365)) {
          throw new AwsError('ApiKeyValidityOutOfBoundsException', 'A key lasts 1 to 365 days.');
        }
        this.expiresAt = expires * 1000;
        return jsonReply({ apiKey: { id: API_KEY, expires } });
      },
    };
  };
}
