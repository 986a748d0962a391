import { readFile } from 'node:fs/promises';
import { setTimeout as delay } from 'node:timers/promises';
import type { Day } from '#domain/days/day';
import type { ModelName } from '#amplify/data/rows';
import { ApiError } from '#api/api-error';
import { describeApi } from '#api/public/describe-api';
import { post } from '#api/post';
import type { PublicApi } from '#api/public/public-api';
import { readContent } from '#api/public/read-content';
import { describeStaffApi } from '#api/wire/describe-staff-api';
import type { Outputs } from '#api/wire/introspection';

/** Right after a first deploy, the API key and a function's rights may not have taken effect. */
const DEPLOYED = { tries: 6, pauseMs: 10_000 };
const PATIENCE_MS = 35_000;

async function readOnce(described: PublicApi) {
  const api = { ...described, patienceMs: PATIENCE_MS };
  // Refused while a restore is unfinished, when the tables would answer with half their rows.
  const requireRestored = () =>
    post<{ getAvailability: { today: Day } }>(api, '{getAvailability{today}}', {});
  await requireRestored();
  const content = await readContent(api, Object.keys(api.models) as ModelName[]);
  return { content, day: (await requireRestored()).getAvailability.today };
}

async function readPatiently(api: PublicApi) {
  for (let tries = 1; tries < DEPLOYED.tries; tries++) {
    try {
      return await readOnce(api);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      console.error(`${error.message} Trying again.`);
      await delay(DEPLOYED.pauseMs);
    }
  }
  return readOnce(api);
}

/**
 * Everything that a visitor can read, by the visitor's key, so that nothing private can be built
 * in. `outputs` is a deploy's file, or the address at which the local backend serves its own.
 */
export async function readSite(outputs: string) {
  const isLocal = outputs.startsWith('http://');
  const text = isLocal ? await (await fetch(outputs)).text() : await readFile(outputs, 'utf8');
  const described = JSON.parse(text) as Outputs;
  const api = describeApi(described);
  const read = isLocal
    ? readOnce({ ...api, url: new URL(api.url, outputs).href })
    : readPatiently(api);
  return { api, staffApi: describeStaffApi(described), ...(await read) };
}
