import ipaddr from 'ipaddr.js';
import type { Parsed } from '../parsed';

export interface AddressPolicy {
  /** For the local backend alone: admits this machine, also without encryption. */
  allowLoopback: boolean;
}

export const NOT_PUBLIC = 'Die Adresse führt nicht zu einem öffentlichen Server.';

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/** Whether a connection to this IP address may be opened. */
export function isPermittedIp(address: string, { allowLoopback }: AddressPolicy): boolean {
  if (!ipaddr.isValid(address)) return false;
  const ip = ipaddr.process(address);
  if (ip.range() === 'loopback') return allowLoopback;
  return ip.range() === 'unicast' && (ip.kind() === 'ipv4' || ip.match(GLOBAL_IPV6));
}

function isPermittedHost(host: string, policy: AddressPolicy): boolean {
  if (ipaddr.isValid(host)) return isPermittedIp(host, policy);
  if (host === 'localhost') return policy.allowLoopback;
  return host.includes('.') && !/\.(localhost|local|internal|lan|home|arpa)$/.test(host);
}

const isLoopback = (host: string) =>
  host === 'localhost' || (ipaddr.isValid(host) && ipaddr.process(host).range() === 'loopback');

/** As copied from a portal or a mail: with brackets, line breaks, webcal:// or no scheme at all. */
function tidy(typed: string): string {
  const bare = typed
    .replace(/[\u200B-\u200D\uFEFF]/g, '')
    .trim()
    .replace(/^[<"„“']+|[>"“”']+$/g, '')
    .replaceAll('&amp;', '&')
    .replace(/^webcals?:/i, 'https:');
  return /^[a-z][a-z\d+-]*:(?!\d)/i.test(bare) ? bare : `https://${bare}`;
}

/**
 * The address to fetch, for what a host typed or a redirect named. What a host name resolves to is
 * judged by `isPermittedIp` when the connection is opened.
 */
export function checkFeedAddress(typed: string, policy: AddressPolicy): Parsed<URL> {
  const refuse = (message: string) => ({ ok: false, message }) as const;
  if (!URL.canParse(tidy(typed))) {
    return refuse(
      'Das ist keine gültige Adresse. Bitte kopieren Sie den iCal-Link aus dem Portal.',
    );
  }
  const url = new URL(tidy(typed));
  const host = url.hostname.replace(/^\[|\]$|\.+$/g, '');
  const isLocal = policy.allowLoopback && url.protocol === 'http:' && isLoopback(host);
  if (url.protocol !== 'https:' && !isLocal) {
    return refuse('Die Adresse muss mit https:// oder webcal:// beginnen.');
  }
  if (url.username || url.password) {
    return refuse('Die Adresse darf weder Benutzernamen noch Passwort enthalten.');
  }
  if (!isPermittedHost(host, policy)) return refuse(NOT_PUBLIC);
  url.hash = '';
  return { ok: true, value: url };
}
