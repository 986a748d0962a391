import type { Fault } from '../aws/faults';
import { realNow, shiftClock } from '../clock';
import { randomPassword } from '../cognito/user-pool';
import { header, jsonBody, jsonReply, textReply, type Route } from '../http/exchange';
import { scheduledEvent } from '../lambda/schedules';
import type { Services } from '../services';

export interface UserSetup {
  email: string;
  groups: string[];
  password?: string;
}

/** What tests and tools may ask of a running backend, beyond what AWS would let them. */
function commands({
  description,
  pool,
  tokens,
  functions,
  faults,
  database,
  objects,
  mailbox,
  bedrock,
  apiKey,
  branch,
}: Services) {
  function ensureUser({ email, groups, password = randomPassword() }: UserSetup) {
    return pool.find(email) ?? pool.add(email, password, groups);
  }

  return {
    describe: () => ({
      schema: description.api.schema,
      resolved: description.api.resolvers.map(
        ({ typeName, fieldName }) => `${typeName}.${fieldName}`,
      ),
      apiKey: description.api.key,
      userPool: description.userPool,
      tables: description.tables.map(({ TableName }) => TableName),
      buckets: description.buckets.map(({ name }) => name),
    }),
    /** Creates the user unless the address is known, and signs them in. */
    async signIn(setup: UserSetup & { lifetimeSeconds?: number }) {
      const user = ensureUser(setup);
      const session = await tokens.beginSession(user, setup.lifetimeSeconds);
      pool.save();
      return { userId: user.id, ...session };
    },
    apiKeyExpiry: () => apiKey.expiresAt,
    now: () => Date.now(),
    setClock: (time: number) => shiftClock(time - realNow()),
    async runSchedule(functionName: string) {
      const schedule = description.schedules.find((item) => item.functionName === functionName);
      if (!schedule) throw new Error(`The function ${functionName} has no schedule.`);
      return functions.invoke(functionName, scheduledEvent(schedule));
    },
    invoke: ({ name, event }: { name: string; event: unknown }) => functions.invoke(name, event),
    /** Builds the site, as a push would. */
    release: () => branch.release(),
    settle: () => functions.settle().then(() => branch.running),
    addFault: (fault: Fault) => faults.add(fault),
    clearFaults: () => faults.clear(),
    takeCalls: () => faults.takeCalls(),
    lagIndexes: (on: boolean) => database.lagIndexes(on),
    removeExpired: () => database.removeExpired(),
    clearMailbox: () => mailbox.clear(),
    setModelAnswer(text: string) {
      bedrock.answer = text;
    },
    /** Back to a first start, but with the functions loaded, which is most of a start's time. */
    async wipe() {
      faults.clear();
      await functions.interrupt();
      await branch.reset();
      await database.clear();
      objects.clear();
      mailbox.clear();
      pool.state.users = [];
      pool.save();
      faults.takeCalls();
      bedrock.answer = undefined;
      bedrock.requests.length = 0;
      apiKey.expiresAt = undefined;
    },
    takeModelRequests: () => bedrock.requests.splice(0),
  };
}

export type Commands = ReturnType<typeof commands>;

/** `/_control/<command>`, for whoever can read the secret in the data folder. */
export function controlRoute(services: Services): Route {
  const known = new Map<string, (input: never) => unknown>(Object.entries(commands(services)));
  return async (request) => {
    const command = known.get(request.rawPath.split('/')[2] ?? '');
    if (header(request, 'authorization') !== `Bearer ${services.secret}`)
      return textReply(403, 'Wrong secret.');
    if (!command) return textReply(404, 'No such command.');
    try {
      return jsonReply(await command(jsonBody<never>(request)));
    } catch (error) {
      return textReply(400, (error as Error).message);
    }
  };
}
