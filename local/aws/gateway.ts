import { textReply, type Reply, type Request, type Route } from '../http/exchange';
import type { FunctionDescription } from '../templates/description';
import { OPERATOR } from './credentials';
import type { Faults } from './faults';
import { allows } from './policy';
import {
  AwsError,
  refuseInJson,
  targetOf,
  unsupported,
  type AwsService,
  type Permission,
} from './service';
import { signatureOf, verifySignature } from './signature';

export const AWS_PATH = '/_aws';

interface Options {
  services: Record<string, AwsService>;
  functions: FunctionDescription[];
  secret: string;
  faults: Faults;
}

function denial(service: string, caller: string, { action, resources }: Permission): AwsError {
  const message = `${caller} is not authorized to perform ${action} on ${resources[0]}`;
  // A missing grant is a fault of the deployment, even where the function gets over it.
  console.error(`IAM: ${message}`);
  return new AwsError(service === 's3' ? 'AccessDenied' : 'AccessDeniedException', message, 403);
}

/** The one address of all AWS services. It checks each signature, and each function's policies. */
export function createGateway({ services, functions, secret, faults }: Options): Route {
  async function unsigned(request: Request): Promise<Reply> {
    for (const [name, service] of Object.entries(services)) {
      const run = service.unsigned?.(request);
      if (!run) continue;
      const call = { service: name, operation: targetOf(request), resources: [] };
      return faults.around(call, run).catch((error: unknown) => {
        if (error instanceof AwsError) return service.refuse(error);
        throw error;
      });
    }
    return textReply(403, 'Only signed requests are served here.');
  }

  return async (request) => {
    const signature = signatureOf(request);
    if (!signature) return unsigned(request);
    const { caller, service: name } = signature;
    const service = services[name];
    if (!service) return refuseInJson(unsupported(name));

    const statements = functions.find((candidate) => candidate.name === caller)?.statements ?? [];
    const may = (permission: Permission) => caller === OPERATOR || allows(statements, permission);
    try {
      verifySignature(request, signature, secret);
      const { operation, needs, run } = service.understand(request);
      const missing = needs.find((permission) => !may(permission));
      if (missing) throw denial(name, caller, missing);
      if (caller === OPERATOR) return await run(may);
      const resources = needs.flatMap((permission) => permission.resources);
      return await faults.around({ service: name, operation, caller, resources }, () => run(may));
    } catch (error) {
      if (error instanceof AwsError) return service.refuse(error);
      throw error;
    }
  };
}
