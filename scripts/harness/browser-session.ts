import type { Page } from '@playwright/test';
import type { Connection } from '../../local/control/connection';
import type { UserSetup } from '../../local/control/commands';

/** Stores the tokens of a new session where aws-amplify looks for them, which spares the form. */
export async function signInPage(
  page: Page,
  { origin, control, userPool }: Connection,
  user: UserSetup,
): Promise<void> {
  const { userId, AccessToken, IdToken, RefreshToken } = await control('signIn', user);
  const prefix = `CognitoIdentityServiceProvider.${userPool.clientId}`;
  await page.goto(`${origin}/robots.txt`);
  await page.evaluate((entries) => void Object.assign(localStorage, entries), {
    [`${prefix}.LastAuthUser`]: userId,
    [`${prefix}.${userId}.accessToken`]: AccessToken,
    [`${prefix}.${userId}.idToken`]: IdToken,
    [`${prefix}.${userId}.refreshToken`]: RefreshToken,
    [`${prefix}.${userId}.clockDrift`]: '0',
    [`${prefix}.${userId}.signInDetails`]: JSON.stringify({
      loginId: user.email,
      authFlowType: 'USER_SRP_AUTH',
    }),
  });
}
