import { COUNT } from './number-words';

// Pattern sources, for folded text.

export const PEOPLE =
  'personen|persoon|person|pers\\b\\.?|p\\.(?! ?[pn])|gaesten?|gasten|leuten?|people|persons|guests?|pax|reisende|travell?ers';
export const ADULTS =
  'erwachsene[nmr]?|erw\\b\\.?|ew\\b|adults?|volwassenen?|senioren|rentner|frauen|maenner|damen|herren|freundinnen|freunden?|schwestern|kolleg(?:inn)?en|monteuren?|mitarbeitern?|friends|grown-ups';
export const CHILDREN =
  '(?:klein|schul|enkel)?kind(?:ern?|eren|je)?|ki\\b\\.?|kids?|bab(?:ys?|ies)|saeuglinge?|jugendliche[nmr]?|teenager[ns]?|teenies?|teens?|enkel(?:in|n|tochter|sohn)?|tochter|toechtern?|sohn|soehnen?|nichten?|neffen?|jungs|jungen?|maedchen|maedels|(?:grand)?child(?:ren)?|infants?|toddlers?|(?:grand)?(?:daughter|son)s?|boys?|girls?|dochters?|zoon';
export const TWINS = 'zwillingen?|twins|tweeling';
export const PARTNER =
  '(?:ehe)?(?:frau|mann)|partner(?:in)?|freund(?:in)?|lebensgefaehrt\\w{1,2}|verlobte[rn]?|wife|husband|(?:girl|boy)?friend|vrouw|man|vriend(?:in)?';
export const RELATIVE =
  '(?:schwieger|gross)?(?:mutter|vater|eltern)|mama|papa|oma|opa|tante|onkel|schwester|bruder|schwager|schwaegerin|kolleg(?:e|en|in)|mother|father|mum|dad|parents|sister|brother';
export const ADJECTIVES =
  '(?:(?:\\d{1,2}[ -]?|[a-z]{3,9})jaehrige\\w? |(?:\\w{1,9} monate )?alte\\w? |(?:klein|gross|erwachsen|gemeinsam|weiter|best|gut)e\\w? |(?:small|young|little|teenage|\\w{1,9}[ -](?:year|month)s?[ -]old) )?';
export const OURS = '(?:(?:unser|mein)e?[mnr]?|deren|dessen|our|my|onze?|mijn)';

export const all = (source: string, text: string) => [...text.matchAll(new RegExp(source, 'g'))];

export const has = (source: string, text: string) => new RegExp(source).test(text);

/** "Kinder: 2", as forms write it. */
export const labelled = (nouns: string, text: string) =>
  all(
    `\\b(${nouns})(?: \\([^)]{0,25}\\)| (?:bis|ab|unter) \\d+(?: jahren?)?)? ?[:=]\\s?(${COUNT})\\b(?! ?(?:(?:erw|adult|kind|child)\\w*\\b(?!:)|jahr|year|und \\d|and \\d|, ?\\d))`,
    text,
  );
