import { parse } from 'tldts';

export interface Brand {
  name: string;
  /** How a sender's name or a host name claims it, in folded text. */
  claim: RegExp;
  /** The names that it registers, without their ending. */
  own: RegExp;
  /** Hundreds of local firms share the name, so an unlisted domain proves nothing. */
  regional: boolean;
}

const brand = (name: string, claim: RegExp, own = claim, regional = false): Brand => ({
  ...{ name, claim, regional },
  own: new RegExp(`^(?:${own.source})$`),
});

/** Whom fraudsters pose as when they write to hosts: portals, payment, banks, parcels, mail. */
export const BRANDS: readonly Brand[] = [
  brand('Booking.com', /b[o0]{2}k[il1]ng[ .-]?(?:com\b|partner|extranet)/, /booking|bstatic/),
  brand('Airbnb', /a[il1]r-?bnb/, /airbnb(?:mail)?|abnb|muscache/),
  brand(
    'FeWo-direkt',
    /fewo[ -]?direkt|vrbo|homeaway|expedia/,
    /fewo-?direkt|vrbo|homeaway|expedia(?:mail|group|partnercentral)?/,
  ),
  brand('Traum-Ferienwohnungen', /traum-?ferienwohnungen/),
  brand('HomeToGo', /hometogo/),
  brand('Holidu', /holidu/),
  brand('Kleinanzeigen', /kleinanzeigen/),
  brand('PayPal', /pay-?pa[l1i]\b/, /paypal(?:objects|-communication)?/),
  brand('Klarna', /klarna/),
  brand('Stripe', /stripe\b/),
  brand('Sparkasse', /sparkasse/, /(?:[a-z]{0,20}sparkasse|spk|ksk)(?:-[a-z]+){0,2}/, true),
  brand('Volksbank', /volksbank|raiffeisen|vr[ -]?bank/, /volksbank(?:-[a-z]+){0,2}|vr/, true),
  brand('Postbank', /postbank/),
  brand('Commerzbank', /commerzbank/),
  brand('Deutsche Bank', /deutsche[ -]bank/, /deutsche-bank|db/),
  brand('DKB', /dkb\b/),
  brand('ING', /ing[ -](?:diba|bank|kunden)/, /ing(?:-diba)?/),
  brand('DHL', /dhl\b/, /dhl|deutschepost/),
  brand('DPD', /dpd\b/),
  brand('Amazon', /amaz[o0]n\b/, /amazon(?:aws|ses)?/),
  brand('Microsoft', /m[il1]cr[o0]s[o0]ft|office ?365/, /microsoft(?:online)?|office(?:365)?/),
  brand('Google', /google\b/),
  brand('Facebook', /facebook|instagram|meta business/, /facebook(?:mail)?|instagram|meta/),
  brand('IONOS', /ionos\b/, /ionos|1und1/),
  brand('STRATO', /strato\b/),
  brand('Telekom', /telekom\b/),
  brand('ELSTER', /elster\b(?!,)/),
  brand('Finanzamt', /finanzamt/, /niedersachsen|elster/, true),
];

const FREE_MAIL =
  /^(?:gmail|googlemail|gmx|web|yahoo|ymail|hotmail|outlook|live|msn|aol|icloud|me|t-online|freenet|e?mail|yandex|proton(?:mail)?|zoho|posteo|freemail|webmail)$/;
/** Endings that cost next to nothing, where no firm above has its home. */
const CHEAP_ENDING =
  /^(?:xyz|top|click|link|icu|tk|ml|ga|cf|gq|buzz|rest|cfd|sbs|monster|cyou|site|online|live|support|help|info|pw|su|zip)$/;
/** Words that are in a host name to reassure. */
const BAIT =
  /sicher|secur|verif|login|support|update|konto|account|kunde|banking|tan\b|hilfe|help|legitim|freigabe|zahlung|billing|payout|confirm/;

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

/** The firms that a host belongs to. */
export function ownersOf(host: string): Brand[] {
  const { name, ending } = registered(host);
  const sublet = ending.includes('.') && !/^com?\./.test(ending);
  const doubtful = sublet || CHEAP_ENDING.test(ending) || BAIT.test(name);
  return doubtful ? [] : BRANDS.filter(({ own }) => own.test(name));
}

/**
 * The firm that a host is dressed up as: `booking.com.fall.example`, `airbnb-login.example`.
 * Its name alone is not enough, or `airbnb-fotograf.de` would be a forgery.
 */
export function imitatedBy(host: string): Brand | undefined {
  const { domain, ending } = registered(host);
  const dressed =
    BAIT.test(domain) ||
    CHEAP_ENDING.test(ending) ||
    /[.-](?:com|de)[.-]|[a-z][01]+[a-z]/.test(host);
  if (!dressed || ownersOf(host).length > 0) return undefined;
  return BRANDS.find(({ claim }) => new RegExp(`\\b(?:${claim.source})`).test(host));
}
