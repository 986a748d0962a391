import type { ModelName } from '#amplify/data/rows';
import { VISITOR_OPERATIONS } from '#api/public/public-api';
import { hasOperation } from '#api/wire/introspection';
import { Fault, type Check } from './check';
import type { Site } from './site';

/** Listed here, since a schema that opens a model by mistake also calls it public. */
const MEANT_FOR_VISITORS: readonly string[] = [
  'ActivityItem',
  'ActivitySection',
  'BookingConfig',
  'GalleryCategory',
  'GalleryImage',
  'PricingConfig',
  'PublishedReview',
  'Question',
  'ServiceCategory',
  'ServiceItem',
  'SiteText',
] satisfies ModelName[];

export const RENEW_KEY = 'Run the function with "apikey" in its name in the Lambda console.';

const availability: Check<Site> = {
  name: 'Availability by API key',
  remedy: "Read the functions' log in CloudWatch. If a restore is unfinished, repeat it.",
  async *run(site) {
    const { data, errors: [error] = [] } = await site.query<{
      getAvailability?: { today?: string };
    }>('{getAvailability{today}}');
    if (data?.getAvailability?.today) return;
    const found = `The API answers: ${error?.message ?? 'nothing'}`;
    const isKeyRefused = error?.errorType === 'UnauthorizedException';
    yield isKeyRefused
      ? new Fault(
          found,
          `The key has expired or was replaced. ${RENEW_KEY} If that fails, push an empty commit.`,
        )
      : found;
  },
};

/** Every private list, and every private query that needs no argument. None selects a record's content. */
function privateQueries({ outputs }: Site): Map<string, string> {
  const { models, queries } = outputs.data.model_introspection;
  const lists = Object.values(models)
    .filter(({ name }) => !MEANT_FOR_VISITORS.includes(name))
    .filter((model) => hasOperation(model, 'queries', 'list'))
    .map(({ pluralName }) => [`list${pluralName}`, '(limit:1){__typename}'] as const);
  const operations = Object.values(queries)
    .filter(({ name }) => !VISITOR_OPERATIONS.some((open) => open === name))
    .filter((query) => Object.values(query.arguments ?? {}).every(({ isRequired }) => !isRequired))
    .map(
      ({ name, type }) =>
        [name, typeof type === 'string' || type.enum ? '' : '{__typename}'] as const,
    );
  return new Map([...lists, ...operations]);
}

const privacy: Check<Site> = {
  name: 'The key reads nothing private',
  remedy:
    "Anyone has this key. Take its right away in amplify/data/schema and push at once. A model that is meant to be public belongs in this check's list.",
  async *run(site) {
    for (const [name, selection] of privateQueries(site)) {
      const { errors: [error] = [] } = await site.query(`{${name}${selection}}`);
      if (!error) yield `${name} answers the key.`;
      // Only a refusal of this very query proves anything: an expired key is refused everything.
      else if (error.errorType !== 'Unauthorized') {
        yield new Fault(
          `${name} was neither answered nor refused: ${error.message}`,
          'Mend the API first, then check again.',
        );
      }
    }
  },
};

export const API_CHECKS = [availability, privacy];
