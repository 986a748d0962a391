import { HOME_PICTURE_WIDTHS, homePictureKey } from '#domain/gallery/home-picture';
import type { Tariff } from '#domain/pricing/tariff';
import { priceText } from '#domain/texts/wording';
import { BUILT_IN_ID, type BuiltIn } from '#api/public/built-in';
import { seasonsAhead } from '../../src/site/prices/seasons';
import { Fault, type Check } from './check';
import type { Site } from './site';

const DATA_BLOCK = new RegExp(`<script type="application/json" id="${BUILT_IN_ID}">(.*?)</script>`);
const RUN_SETUP = 'Create the standard data with npm run setup.';

const pictures: Check<Site> = {
  name: 'Pictures',
  remedy: "Read the last build's log, and see that no rewrite covers /images/.",
  async *run(site) {
    async function* faultsOf(address: string, remedy: string) {
      const { status, headers } = await site.get(address);
      const type = headers.get('content-type') ?? 'no type';
      if (status !== 200 || !type.startsWith('image/'))
        yield new Fault(`${address} answers ${status} with ${type}.`, remedy);
    }
    yield* faultsOf('/images/haus-am-deich.jpg', pictures.remedy);
    yield* faultsOf(
      `${site.outputs.custom.filesUrl}/${homePictureKey(HOME_PICTURE_WIDTHS[0])}`,
      `${RUN_SETUP} If that does not help, see that the CloudFront distribution is enabled and may read the bucket.`,
    );
  },
};

async function activeTariffs(site: Site): Promise<Tariff[]> {
  const tariffs: Tariff[] = [];
  let token: string | null = null;
  do {
    const { data, errors }: Awaited<ReturnType<typeof listTariffs>> = await listTariffs(
      site,
      token,
    );
    if (!data?.list) {
      const found = `The API lists no tariffs: ${errors?.[0]?.message}`;
      throw new Fault(found, 'Mend the API first, then check again.');
    }
    tariffs.push(...data.list.items);
    token = data.list.nextToken;
  } while (token);
  return tariffs.filter(({ isActive }) => isActive);
}

const listTariffs = (site: Site, token: string | null) =>
  site.query<{ list?: { items: Tariff[]; nextToken: string | null } }>(
    `{list:listPricingConfigs(limit:1000,nextToken:${JSON.stringify(token)}){items{name baseRatePerNight validFrom validTo priority isActive}nextToken}}`,
  );

const termsOf = ({ name, baseRatePerNight, validFrom, validTo }: Tariff) =>
  `${name} at ${priceText(baseRatePerNight)} from ${validFrom} to ${validTo}`;

const prices: Check<Site> = {
  name: 'Published prices',
  remedy:
    'A change takes up to 20 minutes to be published. After that, read the last build\'s log and start a build ("Redeploy this version").',
  async *run(site) {
    const { text } = await site.get('/preise');
    const block = DATA_BLOCK.exec(text)?.[1];
    if (!block) throw new Error('/preise was built without the backend, and holds no prices.');
    const { api, day, values } = JSON.parse(block) as BuiltIn;
    if (api.url !== site.outputs.data.url || api.key !== site.outputs.data.api_key)
      yield '/preise asks another API, or with another key, than amplify_outputs.json names.';

    const tariffs = await activeTariffs(site);
    const seasons = seasonsAhead(tariffs, day);
    if (seasons.length === 0)
      yield new Fault('No tariff applies in the next twelve months.', RUN_SETUP);

    const stored = tariffs.map(termsOf);
    const published = ((values.tariffs ?? []) as Tariff[]).map(termsOf);
    for (const terms of stored) if (!published.includes(terms)) yield `Not published: ${terms}.`;
    for (const terms of published) if (!stored.includes(terms)) yield `No longer true: ${terms}.`;

    const markup = text.replace(DATA_BLOCK, '');
    for (const { name, tariff } of seasons) {
      const price = priceText(tariff.baseRatePerNight);
      if (!markup.includes(`>${price}<`)) yield `/preise does not show ${price} for ${name}.`;
    }
  },
};

export const CONTENT_CHECKS = [pictures, prices];
