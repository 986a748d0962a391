import { parse } from 'tldts';
import type { MailLink } from '../mail/incoming-mail';
import type { Finding, MailEvidence } from './assessment';
import { belongsTo, BRANDS, hasCheapEnding, hostOfAddress, imitatedBy, registered } from './brands';
import { claimedBrand } from './sender-findings';

const SHORTENER =
  /^(?:bit\.ly|tinyurl\.com|t\.ly|cutt\.ly|is\.gd|rb\.gy|ow\.ly|rebrand\.ly|shorturl\.at|tiny\.cc)$/;
const PROGRAM = /\.(?:exe|scr|pif|bat|cmd|vbs|hta|lnk|msi|apk|iso)$/i;
const SIGN_IN = /log-?in|sign-?in|anmeld|verif|bestaetig|confirm|unlock|entsperr|freischalt/i;

function webLinks(links: readonly MailLink[]): { url: URL; text: string }[] {
  return links
    .filter(({ href }) => /^https?:/i.test(href) && URL.canParse(href))
    .map(({ href, text }) => ({ url: new URL(href), text }));
}

const shownHost = (text: string) =>
  /^(?:https?:\/\/|(?=www\.)|(?=[\w.-]{1,80}\.(?:com|de)(?:\/|$)))([\w.-]+\.[a-z]{2,})/i
    .exec(text)?.[1]
    ?.toLowerCase();

/** Each kind of finding counts once, however many links show it. */
export function* linkFindings(mail: MailEvidence): Generator<Finding> {
  const senderHost = hostOfAddress(mail.from.address);
  const brand = claimedBrand(mail);
  const genuine = brand && belongsTo(brand, senderHost) && mail.verdicts.dmarc !== 'FAIL';
  const links = webLinks(mail.links);
  const urls = links.map(({ url }) => url);
  const phishing = { indicator: 'link_mismatch', suggests: 'PHISHING' } as const;

  const disguised = links.flatMap(({ url, text }) => {
    const shown = shownHost(text);
    const target = registered(url.hostname).domain;
    if (!shown || registered(shown).domain === target) return [];
    const asBrand = BRANDS.some((each) => belongsTo(each, shown) && !belongsTo(each, url.hostname));
    // Newsletters count clicks through their own domain, and Outlook rewrites links to check them.
    const harmless =
      genuine ||
      url.hostname.endsWith('.safelinks.protection.outlook.com') ||
      (!asBrand && target === registered(senderHost).domain);
    return harmless ? [] : [{ shown, target, points: asBrand ? 50 : 25 }];
  });
  const [worst] = disguised.sort((a, b) => b.points - a.points);
  if (worst) {
    const reason = `Ein Link zeigt ${worst.shown} an, führt aber zu ${worst.target}.`;
    yield { ...phishing, points: worst.points, reason };
  }
  const imitating = urls.find(({ hostname }) => imitatedBy(hostname));
  if (imitating) {
    const reason = `Der Link zu ${imitating.hostname} ahmt ${imitatedBy(imitating.hostname)?.name} nach.`;
    const sendersOwn = registered(imitating.hostname).domain === registered(senderHost).domain;
    yield {
      ...phishing,
      points: sendersOwn && imitatedBy(senderHost) && !SIGN_IN.test(imitating.href) ? 0 : 30,
      reason,
    };
  }
  if (urls.some(({ hostname, username }) => parse(hostname).isIp || username.includes('.'))) {
    yield {
      ...phishing,
      points: 25,
      reason: 'Ein Link verbirgt sein Ziel hinter einer Zahlenadresse oder einem „@“.',
    };
  }
  if (urls.some(({ pathname }) => PROGRAM.test(pathname))) {
    yield { points: 35, reason: 'Ein Link lädt ein Programm herunter.', suggests: 'MALWARE' };
  }
  if (urls.some(({ hostname }) => SHORTENER.test(hostname) || hasCheapEnding(hostname))) {
    yield {
      points: 10,
      reason: 'Ein Link führt über eine Kurz- oder Wegwerfadresse.',
      supporting: true,
    };
  }
  if (!genuine && urls.some(({ href }) => SIGN_IN.test(href))) {
    yield {
      points: 15,
      reason: 'Ein Link führt zu einer Anmelde- oder Bestätigungsseite.',
      supporting: true,
    };
  }
}
