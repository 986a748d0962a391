import { parse } from 'tldts';

export interface Brand {
  name: string;
  /** How a sender's name or a host name claims it, in folded text. */
  claim: RegExp;
  /** The names that it registers, without their ending. */
  own: RegExp;
}

/** Whom fraudsters pose as when they write to hosts: portals, payment, banks, parcels, mail. */
export const BRANDS: readonly Brand[] = [
  {
    name: 'Booking.com',
    claim:
      /b[o0]{2}k[il1]ng[ .-]?(?:com\b|partner|extranet)|^booking(?: (?:support|team|security))?$/,
    own: /^(?:booking|bstatic)$/,
  },
  { name: 'Airbnb', claim: /a[il1]r-?bnb/, own: /^(?:airbnb|airbnbmail|abnb|muscache)$/ },
  {
    name: 'FeWo-direkt',
    claim: /fewo[ -]?direkt|\bvrbo|homeaway|\bexpedia/,
    own: /^(?:fewo-?direkt|vrbo|homeaway|expedia(?:mail|group|partnercentral)?)$/,
  },
  {
    name: 'Traum-Ferienwohnungen',
    claim: /traum-?ferienwohnungen/,
    own: /^traum-?ferienwohnungen$/,
  },
  { name: 'HomeToGo', claim: /hometogo/, own: /^hometogo$/ },
  { name: 'Holidu', claim: /\bholidu/, own: /^holidu$/ },
  { name: 'PayPal', claim: /pay-?pa[l1i]\b/, own: /^paypal(?:objects|-communication)?$/ },
  { name: 'Klarna', claim: /\bklarna\b/, own: /^klarna$/ },
  { name: 'Stripe', claim: /\bstripe\b/, own: /^stripe$/ },
  { name: 'Sparkasse', claim: /sparkasse/, own: /^(?:\w*sparkasse|spk|ksk)(?:-[a-z]+){0,2}$/ },
  {
    name: 'Volksbank',
    claim: /volksbank|raiffeisen|\bvr[ -]?bank/,
    own: /^(?:\w*volksbank|raiffeisen\w*|vr|vrbank|vb|rvb|raiba)(?:-[a-z]+){0,2}$/,
  },
  { name: 'Postbank', claim: /postbank/, own: /^postbank$/ },
  { name: 'Commerzbank', claim: /commerzbank/, own: /^commerzbank$/ },
  { name: 'Deutsche Bank', claim: /deutsche[ -]bank/, own: /^(?:deutsche-bank|db)$/ },
  { name: 'DKB', claim: /\bdkb\b/, own: /^dkb$/ },
  { name: 'ING', claim: /\bing[ -](?:diba|bank|kunden)/, own: /^ing(?:-diba)?$/ },
  { name: 'DHL', claim: /\bdhl\b/, own: /^(?:dhl|deutschepost)$/ },
  { name: 'DPD', claim: /\bdpd\b/, own: /^dpd$/ },
  { name: 'Amazon', claim: /\bamaz[o0]n\b/, own: /^(?:amazon|amazonses|amazonaws|media-amazon)$/ },
  {
    name: 'Microsoft',
    claim: /m[il1]cr[o0]s[o0]ft|office ?365/,
    own: /^(?:microsoft(?:online)?|office(?:365)?)$/,
  },
  { name: 'Google', claim: /^google\b/, own: /^google(?:groups|usercontent|apis)?$/ },
  { name: 'IONOS', claim: /\bionos\b/, own: /^(?:ionos|1und1)$/ },
  { name: 'STRATO', claim: /\bstrato\b/, own: /^strato$/ },
  { name: 'Telekom', claim: /\btelekom\b/, own: /^telekom$/ },
  {
    name: 'ELSTER',
    claim: /^(?:mein )?elster\b|finanzamt/,
    own: /^(?:elster|niedersachsen|finanzamt)$/,
  },
];

const FREE_MAIL =
  /^(?:gmail|googlemail|gmx|web|web-de|yahoo|ymail|hotmail|outlook|live|msn|aol|icloud|me|t-online|freenet|mail|email|yandex|proton(?:mail)?|zoho|posteo|\w*freemail|webmail)$/;
/** Endings that cost next to nothing, where no firm above has its home. */
const CHEAP_ENDING =
  /^(?:xyz|top|click|link|icu|tk|ml|ga|cf|gq|buzz|rest|cfd|sbs|monster|cyou|site|online|live|support|help|info|pw|su|zip)$/;
const BAIT =
  /sicher|secur|verif|login|service|support|update|konto|account|kunde|banking|tan\b|hilfe|help|info|online|portal|legitim|freigabe/;

/** `mail.booking.com` is registered as `booking` with the ending `com`. */
export function registered(host: string): { domain: string; name: string; ending: string } {
  const { domain, domainWithoutSuffix, publicSuffix } = parse(host, { allowPrivateDomains: true });
  return { domain: domain ?? host, name: domainWithoutSuffix ?? host, ending: publicSuffix ?? '' };
}

export const hostOfAddress = (address: string): string =>
  address.slice(address.lastIndexOf('@') + 1).toLowerCase();

export const domainOfAddress = (address: string): string =>
  registered(hostOfAddress(address)).domain;

export const isFreeMail = (host: string): boolean => FREE_MAIL.test(registered(host).name);

export const hasCheapEnding = (host: string): boolean => CHEAP_ENDING.test(registered(host).ending);

/** Words such as "login" or "sicherheit" in a host name are there to reassure. */
export const hasBait = (host: string): boolean => BAIT.test(host) || hasCheapEnding(host);

export function belongsTo(brand: Brand, host: string): boolean {
  const { name, ending } = registered(host);
  const shared = ending.includes('.') && !/^com?\./.test(ending);
  return (
    brand.own.test(name) &&
    !BAIT.test(name.replace(/^[^-]+/, '')) &&
    !hasCheapEnding(host) &&
    !shared
  );
}

/** The firm whose name a host wears without belonging to it. */
export function imitatedBy(host: string): Brand | undefined {
  if (BRANDS.some((brand) => belongsTo(brand, host))) return undefined;
  const { name } = registered(host);
  const claim = /^booking-|-booking$/.test(name) && BAIT.test(name) ? 'booking.com' : host;
  return BRANDS.find((brand) => brand.claim.test(claim));
}
