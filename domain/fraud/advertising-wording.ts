import { anyOf } from '../mail/plain-text';
import type { WordingRule } from './wording-rule';

/** Bulk advertising. No one of these quarantines a mail. */
export const ADVERTISING_WORDING: WordingRule[] = [
  {
    points: 35,
    reason: 'Die E-Mail wirbt für Potenzmittel, Diäten, Glücksspiel oder Erotik.',
    all: [
      anyOf(
        /viagra|cialis|potenzmittel|penis|online[ -]?casino|freispiele|free spins|lose (?:up to )?\d+ (?:pounds|lbs)|weight loss|abnehmen ohne|growth hormone|hardcore (?:sex|porn)|free porn|adult (?:site|content|entertainment)|sexkontakt/,
      ),
    ],
  },
  {
    points: 30,
    reason: 'Die E-Mail verspricht schnelles Geld oder billige Kredite.',
    all: [
      anyOf(
        /financial (?:freedom|independence)|make money (?:fast|online|at home|from)|(?:extra|residual|passive) income|earn (?:up to |over )?\$|home[ -]based business|multi-?level marketing|(?:mortgage|interest) rates (?:are|have)|lowest (?:mortgage )?rates|refinanc|debt consolidation|bad credit|free (?:\w+ )?quotes?\b|verdienen sie (?:taeglich|bis zu|monatlich)|passives einkommen|finanzielle freiheit|ohne schufa|garantierte\w? (?:rendite|gewinn)|guaranteed (?:returns?|profit|income)/,
      ),
    ],
  },
  {
    points: 25,
    reason: 'Die E-Mail bietet ungefragt Werbung oder Suchmaschinen-Dienste an.',
    all: [
      anyOf(
        /(?:erste[nr]? seite|platz 1|seite 1) (?:bei|von|auf) google|(?:first|1st) page (?:of|on) google|seo[ -](?:services?|agentur|angebot|audit)|backlinks|bulk e-?mail|million e-?mail addresses|targeted e-?mail|e-?mail marketing/,
      ),
    ],
  },
  {
    points: 25,
    reason: 'Die E-Mail rechtfertigt sich wie eine Massensendung.',
    all: [
      anyOf(
        /this (?:e-?mail |message )?is not (?:a )?spam|(?:not|never) (?:sent )?unsolicited|to be removed from|(?:wish|like|want) to be (?:removed|excluded)|remove["']? in the subject|opt[ -]?(?:ed[ -])?(?:in|out) (?:list|to|of|from|here)|one[ -]time (?:mailing|e-?mail)|(?:future|further) mailings|marketing partners/,
      ),
    ],
  },
  {
    points: 15,
    supporting: true,
    reason: 'Die E-Mail drängt mit Werbesprüchen zum Klicken.',
    indicator: 'urgency_pressure',
    all: [
      anyOf(
        /click (?:here|below)|order (?:now|today)|limited time|100 ?% (?:free|guarantee)|no obligation|money[ -]back guarantee|risk[ -]free|hier klicken|klicken sie (?:hier|auf)|jetzt (?:bestellen|zugreifen|sichern)|nur heute/,
      ),
    ],
  },
];
