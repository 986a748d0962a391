import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readStatement } from './read-statement';

const read = async (content) =>
  (await readStatement(new Blob([content]))).map(({ date, cents, name, reference }) =>
    [date, cents, name, reference].join('|'),
  );
const CREDIT = '2027-03-02|123450|Jörg Müller|Anzahlung Ostern';

describe('a table', () => {
  test.each([
    [
      'debits and credits in two columns, and a closing balance',
      `Buchungstag;Wert;Begünstigter / Auftraggeber;Verwendungszweck;Abweichender Empfänger;Soll;Haben
       2.3.2027;1.3.2027;Jörg Müller;Anzahlung Ostern;;;1.234,5
       3.3.2027;3.3.2027;Stadtwerke;Abschlag;;-84;
       Kontostand;31.3.2027;;;;;5.000,00`,
    ],
    [
      'unsigned amounts, a reference over several lines, and dated balances',
      `Buchungstag;Valuta;Auftraggeber/Zahlungsempfänger;Empfänger/Zahlungspflichtiger;Vorgang/Verwendungszweck;Kundenreferenz;Umsatz;" "
       02.03.2027;02.03.2027;Gesa Tammen;Jörg Müller;"Anzahlung\nOstern";;1.234,50;H
       03.03.2027;03.03.2027;Gesa Tammen;Stadtwerke;Abschlag;;84,00;S
       01.03.2027;;;;;Anfangssaldo;100,00;H`,
    ],
    [
      'the payer inside the text, a pending row and a second account',
      `Buchungstag;Wertstellung (Valuta);Vorgang;Buchungstext;Umsatz in EUR
       offen;--;Gutschrift;Auftraggeber: Piet Harmsen Buchungstext: Rest;50,00
       02.03.2027;02.03.2027;Gutschrift;Auftraggeber: Jörg Müller Buchungstext: Anzahlung Ostern Ref. 5C2/1;1.234,50
       Buchungstag;Umsatztag;Vorgang;Referenz;Buchungstext;Umsatz in EUR
       02.03.2027;02.03.2027;Karte;77;Tankstelle;-50,00`,
    ],
    [
      'English headings',
      `Booking Date,Value Date,Partner Name,Partner Iban,Payment Reference,Account Name,Amount (EUR),Original Amount
       2027-03-02,2027-03-01,Jörg Müller,DE02,Anzahlung Ostern,Main,1234.5,`,
    ],
    [
      'numbered columns and a sum row',
      `Valuta;Buchungsdatum;Empfaenger 1;Empfaenger 2;VWZ1;VWZ2;Betrag
       01.03.27;02.03.27;Jörg;Müller;Anzahlung;Ostern;+1.234,50 €
       vorgemerkt;04.03.27;Piet;Harmsen;Rest;;50,00 €
       ;Summe;;;;;1.234,50 €`,
    ],
  ])('is read with %s', async (_, text) => {
    expect(await read(text)).toEqual([CREDIT]);
  });

  test.each(['3.000', '3,000', '3000', '3.000,00'])(
    'has three thousand euros in %s',
    async (amount) => {
      expect(await read(`Datum;Name;Betrag\n2.3.27;A;${amount}`)).toEqual(['2027-03-02|300000|A|']);
    },
  );
});

const entry = (status, details, amount = '1234.50') => `<c:Ntry>
  <c:Amt Ccy="EUR">${amount}</c:Amt><c:CdtDbtInd>CRDT</c:CdtDbtInd><c:Sts>${status}</c:Sts>
  <c:BookgDt><c:DtTm>2027-03-01T23:30:00Z</c:DtTm></c:BookgDt><c:NtryDtls>${details}</c:NtryDtls>
</c:Ntry>`;
const transfer = (name, reference, amount) => `<c:TxDtls>
  ${amount ? `<c:AmtDtls><c:TxAmt><c:Amt Ccy="EUR">${amount}</c:Amt></c:TxAmt></c:AmtDtls>` : ''}
  <c:RltdPties><c:Dbtr><c:Nm>${name}</c:Nm></c:Dbtr></c:RltdPties>
  <c:RmtInf><c:Ustrd>${reference}</c:Ustrd></c:RmtInf>
</c:TxDtls>`;
const report = (...entries) =>
  `<c:Document xmlns:c="urn:camt.052"><c:BkToCstmrAcctRpt><c:Rpt>${entries.join('')}</c:Rpt></c:BkToCstmrAcctRpt></c:Document>`;
const booked = entry('BOOK', transfer('J&#246;rg Müller', 'Anzahlung\n Ostern'));
const zipOf = (files) =>
  zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)])));

describe('a CAMT file', () => {
  test('gives its booked credits, a batch one by one', async () => {
    const batch = entry('BOOK', transfer('A', '007', '10.00') + transfer('B', '1e3', '20'), '30');
    expect(
      await read(report(entry('PDNG', transfer('C', 'x')), booked, batch, entry('BOOK', ''))),
    ).toEqual([CREDIT, '2027-03-02|1000|A|007', '2027-03-02|2000|B|1e3', '2027-03-02|123450||']);
  });

  test('in an archive repeats no credit of another file, but keeps its own doubles', async () => {
    const files = [
      ['1.xml', report(booked)],
      ['2.xml', report(booked, booked)],
      ['3.xml', report()],
      ['Hinweis.pdf', '%PDF'],
    ];
    expect(await read(zipOf(files))).toEqual([CREDIT, CREDIT]);
  });
});

test.each([
  ['Kopfzeile', 'Anreise;Abreise;Gast\n1.3.27;4.3.27;Meyer'],
  ['Kopfzeile', '1.3.27;Strom;84,00;\n2.3.27;Meyer;;50,00'],
  ['Absender und Verwendungszweck', 'Datum;Betrag\n1.3.27;5'],
  ['Zeile 3 ist „zehn“ kein Betrag', 'Datum;Name;Betrag\n1.3.27;A;5\n2.3.27;B;zehn'],
  ['Zeile 2 fehlt der Betrag', 'Datum;Name;Betrag\n1.3.27;A'],
  ['Zeile 2 ist „31.2.27“ kein Datum', 'Datum;Name;Betrag\n31.2.27;A;5'],
  ['„01/03/2027“ ist unklar', 'Datum;Name;Betrag\n01/03/2027;A;5'],
  ['in „CHF“', 'Datum;Name;Betrag;Währung\n1.3.27;A;5;CHF'],
  [
    'Zeile 3 steht eine Lastschrift ohne Minus',
    'Datum;Art;Name;Betrag\n1.3.27;Gutschrift;A;5\n2.3.27;SEPA-Lastschrift;B;84',
  ],
  ['MT940', ':20:STARTUMSE\n:25:99999999/123\n:28C:0'],
  ['unvollständig', report(booked).slice(0, -40)],
  ['kein Kontoauszug', '<?xml version="1.0"?><Rechnung/>'],
  ['Betrag in Euro', report(booked.replace('EUR', 'USD'))],
  ['enthält keinen Kontoauszug', zipOf([['Auszug.pdf', '%PDF']])],
  ['Entpackt ist die Datei größer', zipOf([['1.xml', ' '.repeat(11 * 2 ** 20)]])],
])('a file is refused with a message that says: %s', async (message, content) => {
  await expect(read(content)).rejects.toThrow(message);
});
