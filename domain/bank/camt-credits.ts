import { XMLParser } from 'fast-xml-parser';
import type { Day } from '../days/day';
import { toCents, type Cents } from '../money/cents';
import { Refusal } from '../refusal';
import { readDay } from '../sheets/day-column';
import { tidyText } from '../sheets/sheet';
import { joinLines, type Credit } from './credit';

const parser = new XMLParser({
  removeNSPrefix: true,
  parseTagValue: false,
  ignoreAttributes: (name) => name !== 'Ccy',
  alwaysCreateTextNode: true,
  // Also reads numbered entities, such as &#252; for ü.
  htmlEntities: true,
});

/** An account's report (camt.052), its statement (053) and its notification (054). */
const ENTRIES = [
  'Document/BkToCstmrAcctRpt/Rpt',
  'Document/BkToCstmrStmt/Stmt',
  'Document/BkToCstmrDbtCdtNtfctn/Ntfctn',
];

/** Every element at the end of a path, however often each step occurs. */
const all = (node: unknown, path: string): unknown[] =>
  path
    .split('/')
    .reduce<unknown[]>(
      (nodes, name) => nodes.flatMap((parent) => (parent as Record<string, unknown>)[name] ?? []),
      [node],
    );

/** The text at the first of the paths that has any, which differ between the format's versions. */
const text = (node: unknown, ...paths: string[]): string =>
  paths.map((path) => tidyText(joinLines(all(node, `${path}/#text`).map(String)))).find(Boolean) ??
  '';

function centsAt(node: unknown, ...paths: string[]): Cents | undefined {
  const path = paths.find(
    (one) => ['EUR', ''].includes(all(node, `${one}/@_Ccy`).join()) && text(node, one),
  );
  const figures = path ? text(node, path) : '';
  return /^\d*\.?\d+$/.test(figures) ? toCents(Number(figures)) : undefined;
}

function wordsOf(transfer: unknown): Pick<Credit, 'name' | 'reference'> {
  const parties = ['Dbtr/Nm', 'Dbtr/Pty/Nm', 'UltmtDbtr/Nm', 'UltmtDbtr/Pty/Nm'];
  const names = parties.map((party) => text(transfer, `RltdPties/${party}`));
  return {
    name: names.find((name) => name && name !== 'NOTPROVIDED') ?? '',
    reference: text(transfer, 'RmtInf/Ustrd', 'RmtInf/Strd/CdtrRefInf/Ref'),
  };
}

/** A batch is one entry for several transfers. Without their amounts it stays whole. */
function creditsOfEntry(entry: unknown, date: Day, total: Cents): Credit[] {
  const transfers = all(entry, 'NtryDtls/TxDtls');
  const parts = transfers.flatMap((transfer) => {
    const cents = centsAt(transfer, 'Amt', 'AmtDtls/TxAmt/Amt', 'AmtDtls/InstdAmt/Amt');
    return cents === undefined ? [] : { transfer, cents };
  });
  if (transfers.length > 1 && parts.length === transfers.length) {
    return parts
      .filter(({ transfer }) => text(transfer, 'CdtDbtInd') !== 'DBIT')
      .map(({ transfer, cents }) => ({ date, cents, ...wordsOf(transfer) }));
  }
  return [{ date, cents: total, ...wordsOf(asOne(transfers)) }];
}

const asOne = (transfers: readonly unknown[]) => ({
  RltdPties: transfers.flatMap((transfer) => all(transfer, 'RltdPties')),
  RmtInf: transfers.flatMap((transfer) => all(transfer, 'RmtInf')),
});

function parse(xml: string): unknown {
  try {
    return parser.parse(xml.trim(), true);
  } catch {
    throw new Refusal(
      'INVALID',
      'Die CAMT-Datei ist beschädigt oder unvollständig. Bitte laden Sie sie noch einmal herunter.',
    );
  }
}

/** The booked credits of an ISO 20022 statement. */
export function camtCredits(xml: string): Credit[] {
  const document = parse(xml);
  const statements = ENTRIES.flatMap((path) => all(document, path));
  if (statements.length === 0) {
    throw new Refusal('INVALID', 'Diese XML-Datei ist kein Kontoauszug im Format CAMT.');
  }
  return statements
    .flatMap((statement) => all(statement, 'Ntry'))
    .flatMap((entry, index) => {
      const isBooked = ['BOOK', ''].includes(text(entry, 'Sts', 'Sts/Cd'));
      if (!isBooked || text(entry, 'CdtDbtInd') === 'DBIT') return [];
      const written =
        text(entry, 'BookgDt/Dt').slice(0, 10) || text(entry, 'BookgDt/DtTm', 'ValDt/Dt');
      const [date, cents] = [readDay(written, 'dayFirst'), centsAt(entry, 'Amt')];
      if (date && cents !== undefined) return creditsOfEntry(entry, date, cents);
      const lacking = date ? 'ein Betrag in Euro' : 'der Buchungstag';
      throw new Refusal('INVALID', `Beim ${index + 1}. Umsatz fehlt ${lacking}.`);
    })
    .filter(({ cents }) => cents > 0);
}
