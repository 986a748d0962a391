import type { Outputs as DescribedOutputs } from '#api/wire/introspection';
import { StartError } from '../../local/start-error';
import { reasonOf } from './check';

type Outputs = DescribedOutputs & {
  auth: { aws_region: string };
  custom: Record<string, string | undefined>;
};

export interface Answer {
  status: number;
  headers: Headers;
  text: string;
}

interface ApiAnswer<Data> {
  data?: Data | null;
  errors?: { errorType?: string; message: string }[];
}

export type Site = Awaited<ReturnType<typeof openSite>>;

const PATIENCE_MS = 30_000;
const LOOPBACK = /^(localhost|127\.0\.0\.1)(?![\w.-])/i;

/** Takes an address as it is typed or copied: with or without its scheme, and with any path. */
export function originOf(typed: string): string {
  const bare = typed.trim();
  const address = bare.includes('://')
    ? bare
    : `${LOOPBACK.test(bare) ? 'http' : 'https'}://${bare}`;
  if (!URL.canParse(address) || !/^https?:/i.test(address))
    throw new StartError(`"${typed}" is no address of a site, such as https://www.example.org.`);
  return new URL(address).origin;
}

function readOutputs({ status, text }: Answer): Outputs | undefined {
  try {
    const outputs = JSON.parse(text) as Outputs;
    const isWhole = outputs.data.api_key && outputs.auth.aws_region && outputs.custom.filesUrl;
    return status === 200 && isWhole ? outputs : undefined;
  } catch {
    return undefined;
  }
}

/** A site as a stranger reaches it. Every request goes through `send`, and follows no redirect. */
export async function openSite(origin: string, send: typeof fetch = fetch) {
  async function get(address: string, init: RequestInit = {}): Promise<Answer> {
    const url = new URL(address, origin);
    try {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      const response = await send(url, { ...init, redirect: 'manual', signal });
      return { status: response.status, headers: response.headers, text: await response.text() };
    } catch (cause) {
      throw new Error(`${url.href} does not answer`, { cause });
    }
  }

  const answer = await get('/amplify_outputs.json').catch((error: unknown) => {
    throw new StartError(
      `${reasonOf(error)}.\nCheck the address. Locally, run npm start first; on AWS, wait for the build and the domain.`,
    );
  });
  const moved = answer.headers.get('location');
  const elsewhere = moved && new URL(moved, origin).origin;
  if (elsewhere && elsewhere !== origin)
    throw new StartError(`${origin} leads to ${elsewhere}. Check that address.`);
  const outputs = readOutputs(answer);
  if (!outputs) {
    throw new StartError(
      `${origin}/amplify_outputs.json (status ${answer.status}) describes no backend of this product.\nCheck the address and the build's log, and that no rewrite or password covers the file.`,
    );
  }

  return {
    origin,
    outputs,
    /** Whether the stand-ins are its backend. */
    isLocal: outputs.custom.userPoolEndpoint !== undefined,
    isOnThisMachine: LOOPBACK.test(new URL(origin).host),
    get,
    /** By the key that every visitor has. */
    async query<Data>(query: string): Promise<ApiAnswer<Data>> {
      const { status, text } = await get(outputs.data.url, {
        method: 'POST',
        headers: { 'content-type': 'application/json', 'x-api-key': outputs.data.api_key },
        body: JSON.stringify({ query }),
      });
      if (!text.startsWith('{')) throw new Error(`The API answers with status ${status}.`);
      return JSON.parse(text) as ApiAnswer<Data>;
    },
  };
}
