import { AppSyncClient, UpdateApiKeyCommand } from '@aws-sdk/client-appsync';
import { environment } from '../../shared/environment';

/** AppSync allows 365 days at most. */
const LIFETIME_SECONDS = 364 * 24 * 60 * 60;

const appSync = new AppSyncClient();

/** The public site ends with its API key. This extends the same key, so nothing needs a new build. */
export async function handler(): Promise<void> {
  const expires = Math.floor(Date.now() / 1000) + LIFETIME_SECONDS;
  await appSync.send(
    new UpdateApiKeyCommand({ apiId: environment('API_ID'), id: environment('API_KEY'), expires }),
  );
}
