import { describe, expect, test } from 'vitest';
import { GUEST_MAILS_SETTING } from '../timed-mails/guest-mails-setting';
import { secretsInLetter, secretsInSetting, withSecrets } from './find-secrets';
import { MASK, maskFor } from './mask-secrets';
import { maskedFields } from './masked-fields';
import { completedSecrets } from './stored-secrets';

const { defaults } = GUEST_MAILS_SETTING;
const maskOf = (accessInformation: string) =>
  maskFor(secretsInSetting({ ...defaults, accessInformation }));
const shown = (text: string) => text.replaceAll('###', MASK);

describe("a link's token", () => {
  const [head, tail] = ['3fa85f6457174562b3fc', '2c963f66afa6d1e0c9b7'];
  const mask = maskFor([]);

  test.each([
    [`https://example.org/gast/${head}${tail}\n\nDanke`, 'https://example.org/gast/###\n\nDanke'],
    [
      `> https://example.org/gast/${head}\n> ${tail}\n> Gruß`,
      '> https://example.org/gast/###\n> Gruß',
    ],
    [
      `<a href="/gast/${head}${tail}">/gast/${head}<wbr>${tail}</a>`,
      '<a href="/gast/###">/gast/###</a>',
    ],
    [
      `?url=https%3A%2F%2Fexample.org%2Fgast%2F${head}${tail}&d=1`,
      '?url=https%3A%2F%2Fexample.org%2Fgast%2F###&d=1',
    ],
    [`example.org/gast/${head}=\r\n${tail}`, 'example.org/gast/###'],
    [`example.org/ga\nst/${head}${tail}`, 'example.org/ga\nst/###'],
    [`abgeschnitten: /gast/${head}`, 'abgeschnitten: /gast/###'],
    [`Ihr Code: ${head}${tail}.`.toUpperCase(), 'IHR CODE: ###.'],
  ])('is hidden in %j', (text, expected) => {
    expect(mask(text)).toBe(shown(expected));
  });

  test.each([`https://portal.example/reply?id=${head}${tail}`, 'Gast/Gastgeber', 'gast/fade'])(
    'is not seen in %j',
    (text) => expect(mask(text)).toBe(text),
  );
});

describe('what the hosts wrote under "Schlüssel und WLAN"', () => {
  test.each([
    [
      'Schlüsselkasten: 4711, WLAN: MusterKennwort99',
      'Mit 4711 geht es nicht.',
      'Mit ### geht es nicht.',
    ],
    [
      'Schlüsselkasten: 4711, WLAN: MusterKennwort99',
      'ist musterkennwort99 richtig?',
      'ist ### richtig?',
    ],
    ['Code 4711', '<b>47</b>11, 47 11 oder 4-7-1-1', '<b>###, ### oder ###'],
    ['Code 4711', 'Code:4711/WLAN', 'Code:###/WLAN'],
    ['Code: 2027', 'Am 3. Juli 2027 ging 2027 nicht', 'Am 3. Juli 2027 ging ### nicht'],
    [
      'Code: 4711',
      'Kasten am Parkplatz 4711, Pfand 50 € 4711',
      'Kasten am Parkplatz ###, Pfand 50 € ###',
    ],
    ['Haustür-Code: 0815, Kasten: 4711', 'Erst 0815 4711?', 'Erst ### ###?'],
    ['Das Schloss öffnet mit 08 15.', 'War es 0815?', 'War es ###?'],
    ['Code 4711 2. Stock', 'Ich tippe 4711', 'Ich tippe ###'],
    ['Zahlenschloss-Code: 371', '371 klemmt', '### klemmt'],
    ['Der Code lautet 2031.', 'Ich tippe 2031', 'Ich tippe ###'],
    ['WLAN-Schlüssel: 1234 5678 9012 3456 7890', '12345678901234567890?', '###?'],
    ['Passwort: Möwe&Meer24!', 'M&ouml;we&amp;Meer24 und moewe&meer24', '### und ###'],
    [
      'Das Passwort ist Sonnenblume und gilt im Garten.',
      'Sonnenblume geht nicht',
      '### geht nicht',
    ],
    ['Kennwort: watt wurm deich', 'also watt wurm\n> deich?', 'also ###?'],
    ['WLAN: Deichblick, Passwort: strandkorb', 'strandkorb?', '###?'],
    ['Ins Netz kommen Sie mit „MoeweImWind“', 'MoeweIm\n> Wind', '###'],
    [
      'Der Schlüssel liegt unter dem Blumentopf.',
      '> Der Schlüssel liegt\n> unter dem Blumentopf.',
      '> ###.',
    ],
  ])('%j is hidden in %j', (setting, text, expected) => {
    const mask = maskOf(setting);
    expect(mask(text)).toBe(shown(expected));
    expect(mask(mask(text))).toBe(mask(text));
  });

  test.each([
    ['Code 2031', 'Anreise am 3.7.2031'],
    ['Code: 2027', 'Vom 3. bis 10. Juli 2027, sonst 20-27 Juli, 3. 8. 2027 oder July 3rd, 2027'],
    ['Code: 2027', 'Ostern 2027, in den Herbstferien 2027 oder im März 2027'],
    ['Code: 2027', '2027-07-03, 03-07-2027, Rechnung 2027-0001, Rechnung_2027-0001.pdf'],
    ['Code: 1250', '1250 €, 1250,- Euro, 1250€ oder EUR 1250'],
    ['Code: 4711', 'DE89 3704 4711 0532 0130 00 oder NL91 ABNA 4711 1643 00'],
    ['Code: 4711', 'Tel. 04971 4711, (04971) 47 11, 0171-4711-123 oder +49 4971 4711'],
    ['Code: 371', 'Hauptstraße 371, Deichweg 371'],
    ['Code: 26427', 'Am Deich 5\n26427 Esens'],
    ['Code: 1500', '1500,00 € für Buchung 41500 und A1500'],
    ['Code: 4711', '/admin/contacts/3fa85f64-4711-4562-b3fc-2c963f66afa6'],
    ['Seit 2030 ab 15:00 Uhr: Code 4711', 'Im Sommer 2030 ab 15:00 Uhr'],
    ['Hilfe unter 04971 123456 in 26427 Esens, Code 4711', '26427 Esens, 04971 123456'],
    ['WLAN: LuettjeKoje, Passwort: Geheim-99', 'Lüttje Koje, info@luettjekoje.example'],
    ['Das Passwort ist rückseitig am Router notiert.', 'Parken Sie rückseitig.'],
    ['Schlüssel: Nachbarin fragen. WLAN: kostenlos', 'Die Nachbarin half kostenlos.'],
    [
      '',
      'Gibt es WLAN? Schlüsselkasten 15:00 Uhr? Buchungscode 123456. Das WLAN-Passwort funktioniert.',
    ],
  ])('%j leaves %j alone', (setting, text) => {
    expect(maskOf(setting)(text)).toBe(text);
  });

  test.each([
    [
      'Der Code für den Schlüsselkasten lautet 9090.',
      'Der Code für den Schlüsselkasten lautet ###.',
    ],
    ['Türcode: <b>123456</b>', 'Türcode: <b>###</b>'],
    ['das wlan-passwort ist deich-2024.', 'das wlan-passwort ist ###.'],
  ])('need not hold a labelled code as in %j', (text, expected) => {
    expect(maskOf('')(text)).toBe(shown(expected));
  });

  test('cannot be used to blow a record up', () => {
    const text = '4711 '.repeat(20_000);
    expect(maskOf('Code 4711')(text).length).toBeLessThan(1.1 * text.length);
  });
});

describe('the list of secrets', () => {
  test('learns nothing from the standard templates, nor from a masked mail', () => {
    const sent = secretsInLetter(shown('Schlüsselkasten: ###, WLAN-Passwort: ###'));
    expect(completedSecrets({ known: [], settingValue: undefined, sent })).toBeUndefined();
  });

  test('learns a code from a template, and a former one from a sent mail', () => {
    const arrival = { ...defaults.arrival, body: 'Moin {{name}},\n\nam Kasten 8642 drehen.' };
    expect(secretsInSetting({ ...defaults, arrival })).toEqual(['8642']);
    const letter = 'Buchung 7F3A9C\n\nGiroCode für 7F3A9C\n\nSchlüssel ab 03.07.2027 mit 1357';
    expect(secretsInLetter(letter)).toEqual(['1357']);
  });

  test('forgets the oldest first, and never one that is in use', () => {
    const known = Array.from({ length: 300 }, (_, index) => String(1000 + index));
    const list = withSecrets(known, ['1000', '9999']);
    expect([list.length, list[0], ...list.slice(-2)]).toEqual([300, '1002', '1000', '9999']);
  });
});

test("only a record's free text is masked, at any depth", () => {
  const record = {
    postalCode: '4711',
    subject: 'Moin',
    notes: 'Code 4711',
    attachments: [{ filename: '4711 klemmt.jpg', s3Key: 'mail/4711', size: 1 }],
  };
  expect(maskedFields(record, maskFor(['4711']))).toEqual({
    notes: shown('Code ###'),
    attachments: [{ filename: shown('### klemmt.jpg'), s3Key: 'mail/4711', size: 1 }],
  });
});
