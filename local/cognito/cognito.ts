import { AwsError, refuseInJson, targetOf, unsupported, type AwsService } from '../aws/service';
import { jsonBody, jsonReply, type Reply, type Request, type Route } from '../http/exchange';
import { arn } from '../templates/resource-attributes';
import { accountOperations, type Invoke } from './account';
import { administrationOperations } from './administration';
import { poolMail, type SendMail } from './pool-mail';
import { signInOperations } from './sign-in';
import type { Tokens } from './tokens';
import type { UserPool } from './user-pool';

type Operations = Record<string, (input: never) => unknown>;

/** Cognito's two faces: the one that browsers call unsigned, and the one behind IAM. */
export function createCognito(pool: UserPool, tokens: Tokens, sendMail: SendMail, invoke: Invoke) {
  const mail = poolMail(pool.description, sendMail);
  const forUsers = {
    ...signInOperations(pool, tokens),
    ...accountOperations(pool, tokens, mail, invoke),
  };
  const forAdministration = administrationOperations(pool, mail);

  async function run(operations: Operations, request: Request): Promise<Reply> {
    const name = targetOf(request);
    if (!Object.hasOwn(operations, name)) throw unsupported(`Cognito's ${name}`);
    const result = await operations[name]?.(jsonBody<never>(request));
    if (!/^(Admin)?(GetUser|List)/.test(name)) pool.save();
    return jsonReply(result ?? {});
  }

  const route: Route = (request) =>
    run(forUsers, request).catch((error: unknown) => {
      if (error instanceof AwsError) return refuseInJson(error);
      throw error;
    });

  const service: AwsService = {
    unsigned: (request) =>
      Object.hasOwn(forUsers, targetOf(request)) ? () => run(forUsers, request) : undefined,
    refuse: refuseInJson,
    understand: (request) => ({
      operation: targetOf(request),
      needs: [
        {
          action: `cognito-idp:${targetOf(request)}`,
          resources: [
            arn('cognito-idp', `userpool/${jsonBody<{ UserPoolId: string }>(request).UserPoolId}`),
          ],
        },
      ],
      run: () => run(forAdministration, request),
    }),
  };

  return { route, service };
}
