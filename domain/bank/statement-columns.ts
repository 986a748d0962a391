import { isFilled } from '../sheets/sheet';
import { columnOf, wordsOf, type Table } from '../sheets/table';

/** For each meaning its headings, as `wordsOf` spells them. Where a file has several, the first wins. */
const HEADINGS = {
  date: [
    /^(buchungs? ?(tag|datum)|buchung|buch (tag|datum)|gebucht am|(booking|completed|posting) date)\b(?! ?(text|art|detail|nummer|nr))/,
    /^(datum|date|tag|(umsatz|transaktions|zahlungs) ?(tag|datum)|transaction date)$/,
  ],
  valueDate: [/^(valuta|wertstellung|wert$|value date)/],
  currency: [/^(waehrung|whg|currency|wkz)$/],
  amount: [
    /^(betrag|umsatz|amount|buchungsbetrag|umsatzbetrag|brutto|gross)( in)?( eur| euro| €)*$/,
  ],
  credit: [
    /^(betrag )?(haben|gutschrift|eingang|zahlungseingang|einnahme|credit)(en|n)?( in)?( eur| euro| €)*$/,
  ],
  name: [
    /zahlungs ?pflichtig|zahlungs ?beteiligt|^(name )?(zahler|einzahler|payer)\b/,
    /auftraggeber|^(name )?(ab)?sender\b/,
    /^(name|(zahlungs ?|transaktions ?|geschaefts ?)?partner( ?name)?|counterparty( name)?)$|gegen(konto|seite|partei)/,
    /empfaenger|beguenstigt|^payee/,
  ],
  reference: [
    /verwendungs ?zweck|^vwz|^(zweck|reason)$|^(payment )?reference$|^zahlungsreferenz/,
    /^(buchungs ?details|umsatz ?(text|details)|beschreibung|description|betreff|subject|hinweis|note|referenz)$/,
    /^(buchungs ?text|text)$/,
  ],
  status: [/^(info|status|state|buchungs ?status|umsatz ?status)$/],
};
export type Meaning = keyof typeof HEADINGS;

/** "IBAN Zahlungsbeteiligter" and "Abweichender Empfänger" are about the payer, but not the name. */
const NO_NAME =
  /iban|\bbic\b|\bblz\b|nummer|\bnr\b|\bid\b|^konto\b|^(?!name ).*konto$|bank|abweichend|mail|adresse/;

function rankAs(meaning: Meaning, words: string): number {
  if (meaning === 'name' && NO_NAME.test(words)) return -1;
  return HEADINGS[meaning].findIndex((heading) => heading.test(words));
}

export const meaningOf = (words: string): Meaning | undefined =>
  (Object.keys(HEADINGS) as Meaning[]).find((meaning) => rankAs(meaning, words) >= 0);

/** The columns that say it best. Some banks spread a name or a reference over numbered columns, PayPal over subject and note. */
export function columnsFor({ headings }: Table, meaning: Meaning): number[] {
  const ranks = headings.map((heading) => rankAs(meaning, wordsOf(heading)));
  const best = Math.min(...ranks.filter((rank) => rank >= 0));
  const columns = ranks.flatMap((rank, column) => (rank === best ? column : []));
  return columns.filter(
    (column, n) => n === 0 || /\d$|^(hinweis|note)$/i.test(headings[column] ?? ''),
  );
}

const CREDIT_MARK = /^(h|haben|c|cr|crdt|credit|eingang|gutschrift)$/;
export const DEBIT_MARK = /^(s|soll|d|db|dr|dbit|debit|ausgang|belastung)$/;

/** The column that gives unsigned amounts their direction. It often has no heading. */
export function directionColumn(table: Table): number {
  const width = Math.max(0, ...table.rows.map(({ cells }) => cells.length));
  return Array.from({ length: width }).findIndex((_, column) => {
    const marks = columnOf(table, column).filter(isFilled).map(wordsOf);
    const isMark = (mark: string) => CREDIT_MARK.test(mark) || DEBIT_MARK.test(mark);
    return marks.some((mark) => DEBIT_MARK.test(mark)) && marks.every(isMark);
  });
}
