import type { MailEvidence } from './assessment';
import { domainOfAddress, isFreeMail, ownersOf, registered } from './brands';

export interface WebLink {
  url: URL;
  domain: string;
  /** The host that its label names, where the label is an address. */
  shown?: string;
  /** A home page or the small print, as under any honest mail. */
  isFooter: boolean;
}

const SHOWN_HOST =
  /^(?:https?:\/\/|(?=www\.)|(?=[\w.-]{1,80}\.(?:com|de)(?:\/|$)))([\w.-]{1,200}\.[a-z]{2,})/i;
const FOOTER =
  /\/(?:de|en|kontakt|contact)\/?$|datenschutz|privacy|impressum|unsubscribe|abmeld|abbestell|^(?:www\.)?(?:avast|avg|linkedin|xing|youtube)\.com\/|^aka\.ms\//i;
/** Parts of well-known sites where anyone can put a file or a form. */
const OPEN_TO_ALL = /^(?:docs|drive|sites|forms|script|storage)\./;

/** An address to be copied by hand, which no filter takes for a link: `bit.ly/3x`, `a[.]example/b`. */
const BARE_ADDRESS = /(?<=^|\s)(?!www\.)(?:[a-z][a-z\d-]{1,62}\.){1,4}[a-z]{2,12}\/\w{1,80}/g;
const SEARCHED = 5000;

const bareLinks = (text: string) =>
  (
    text
      .slice(0, SEARCHED)
      .replace(/[[(](?:\.|dot|punkt)[\])]/g, '.')
      .match(BARE_ADDRESS) ?? []
  ).map((found) => ({ href: `http://${found}`, text: '' }));

/** Parsing a host name takes quadratic time. */
const MAX_ADDRESS = 2000;

function webAddress(href: string): URL | undefined {
  const address = href.slice(0, MAX_ADDRESS);
  return /^https?:/i.test(address) && URL.canParse(address) ? new URL(address) : undefined;
}

/** Outlook wraps each link in one of its own, to check it. */
function targetOf(href: string): URL | undefined {
  const url = webAddress(href);
  const wrapped = url?.hostname.endsWith('.safelinks.protection.outlook.com');
  return wrapped ? webAddress(url?.searchParams.get('url') ?? '') : url;
}

/** The links that lead neither to the hosts' own site nor to a firm that everyone knows. */
export function unfamiliarLinks({ links, to, text: written }: MailEvidence): WebLink[] {
  const ours = new Set(to.map(domainOfAddress));
  return [...links, ...bareLinks(written)].flatMap(({ href, text }) => {
    const url = targetOf(href);
    if (!url) return [];
    const { hostname, pathname, search } = url;
    const { domain } = registered(hostname);
    const wellKnown = ownersOf(hostname).length > 0 && !OPEN_TO_ALL.test(hostname);
    if (wellKnown || ours.has(domain)) return [];
    const shown = SHOWN_HOST.exec(text)?.[1]?.toLowerCase();
    const isHome = hostname.startsWith('www.') && pathname + search === '/' && (!text || !!shown);
    const isFooter = isHome || isFreeMail(hostname) || FOOTER.test(hostname + pathname);
    return [{ url, domain, shown, isFooter }];
  });
}
