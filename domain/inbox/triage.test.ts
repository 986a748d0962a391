import { describe, expect, it } from 'vitest';
import { readMail } from '../mail/read-mail';
import { triageMail } from './triage';

const GRETA = 'From: Greta Fokken <greta@example.net>';
const HOSTS = 'From: Gastgeber <info@example.org>';
const PORTAL = 'From: Ferienportal <noreply@portal.example>';
const ANSWER = 'In-Reply-To: <1@example.org>';
const GENERATED = 'Auto-Submitted: auto-generated';
const LIST = 'List-Unsubscribe: <https://portal.example/ab>';
const ASKS = 'Ist die Wohnung vom 3. bis 10. Juli frei? Wir sind 2 Erwachsene.';
const AWAY = 'Ich bin nächste Woche nicht erreichbar, bitte wenden Sie sich an meinen Mann.';
const JULY = { checkIn: '2027-07-03', checkOut: '2027-07-10', guests: 2 };
const WRITER = { name: 'Greta Fokken', address: 'greta@example.net' };

const mime = (headers: string[], body = 'Moin') => `${headers.join('\n')}\n\n${body}`;
const multipart = (type: string, ...parts: string[]): [string, string] => [
  `Content-Type: multipart/${type}; boundary=${type}`,
  `${parts.map((part) => `--${type}\n${part}\n`).join('')}--${type}--`,
];
const plain = (text: string) => mime(['Content-Type: text/plain; charset=utf-8'], text);
const html = (text: string) => mime(['Content-Type: text/html; charset=utf-8'], text);

async function triage(headers: string[], body?: string) {
  const mail = await readMail(Buffer.from(mime([...headers, 'To: info@example.org'], body)));
  const arrival = { verdicts: {}, today: '2027-02-10', ownAddresses: ['info@example.org'] };
  return { ...triageMail(mail, arrival), text: mail.text };
}

describe('a mail is a person’s', () => {
  it.each<[string[], string?]>([
    [[GRETA], `Wir buchen vom 3. bis 10. Juli. ${AWAY}`],
    [[GRETA, ANSWER], `Wir möchten verschieben. ${AWAY}`],
    [[GRETA, ANSWER, 'X-Auto-Response-Suppress: DR, OOF'], AWAY],
    [[GRETA], 'Dies ist eine automatische Antwort. In dringenden Fällen: Frau Muster.'],
    [[GRETA, 'Subject: Auto']],
    [[GRETA, ANSWER, 'Precedence: bulk'], 'Wir kommen gern.'],
    [[GRETA, ANSWER, 'Precedence: bulk'], `${AWAY} Geht es eine Woche später?`],
    [[GRETA, 'Subject: Auto: wo parken?']],
    [[GRETA, 'Subject: Abwesenheit']],
    [[GRETA, 'Subject: Out of Office']],
    [[GRETA, 'Subject: Gelesen: Ihr Angebot']],
    [[GRETA, 'Subject: [EXT] AW: Automatische Antwort: Juli', 'X-Auto-Response-Suppress: All']],
    [[GRETA, 'Subject: *** SPAM *** Re: Abwesenheitsnotiz', ANSWER]],
    [[GRETA, 'Subject: Unzustellbar'], 'Meine Mail kam zurück: 550 5.1.1 user unknown'],
    [[GRETA, 'Subject: WG: Undelivered Mail'], 'Final-Recipient: rfc822; x@example.org'],
    [[GRETA, 'Auto-Submitted: no', 'X-Autoreply: no', ANSWER]],
    [[GRETA, GENERATED, 'Subject: Anfrage'], `Wir buchen vom 3. bis 10. Juli. ${AWAY}`],
    [[GRETA, 'Return-Path: <>', 'Subject: Anfrage'], ASKS],
    [[GRETA, ANSWER, LIST, 'List-Id: <fewo.example.org>', 'Precedence: bulk']],
    [['From: Jan <postmaster@familie.example>', 'Subject: Urlaub'], ASKS],
    [['From: Jan <admin@familie.example>'], 'Darf der Hund mit? jan@arbeit.example'],
    [['From: 4711@guest.portal.example', GENERATED, ANSWER], AWAY],
    [[PORTAL, GENERATED, ANSWER], 'Greta: Wir kommen später.'],
    [[PORTAL, GENERATED, 'Return-Path: <>', 'Reply-To: greta@example.net']],
    [[PORTAL, LIST, 'Precedence: bulk', 'Subject: Neue Anfrage für Objekt 7']],
    [[PORTAL, LIST, 'Subject: Objekt 7'], 'Greta hat Ihnen gerade geschrieben.'],
    [[PORTAL, LIST], 'Name: Greta Fokken\nDarf der Hund mit?'],
    [
      ['From: Jan Ubben <postmaster@ubben.example>', ANSWER],
      'Mein Postfach ist voll gewesen, Ihre Mail wurde nicht zugestellt.',
    ],
    [['From: greta@gmail.com', 'Precedence: bulk'], 'Wir hätten Ihre Wohnung gern im Mai.'],
    [[PORTAL], '550 Euro sind überwiesen.'],
    [[PORTAL], 'Nachricht: Meine erste Mail war unzustellbar.'],
  ])('with %j and the text %j', async (headers, body) => {
    const { kind, newsletter, correspondent } = await triage(headers, body);
    expect([kind, newsletter, Boolean(correspondent)]).toEqual(['guest', false, true]);
  });
});

describe('a mail is automatic', () => {
  it.each([
    [[GRETA, 'Auto-Submitted: auto-replied (vacation)']],
    [[GRETA, 'X-Autoreply: yes']],
    [[GRETA, ANSWER, 'Precedence: bulk']],
    [[GRETA, GENERATED, 'Subject: Urlaub']],
    [[GRETA, 'Precedence: auto_reply']],
    [[GRETA, GENERATED, ANSWER]],
    [[GRETA, 'Precedence: bulk', 'Subject: Out of Office']],
    [[GRETA, 'Return-Path: <>', ANSWER]],
    [[GRETA, 'Return-Path: <>', 'Subject: Abwesenheitsnotiz']],
    [[GRETA, 'X-Auto-Response-Suppress: All', 'Subject: [EXTERN] Automatic reply: Angebot']],
    [[PORTAL, GENERATED, 'Subject: Automatische Eingangsbestätigung']],
  ])('as an answer with %j', async (headers) => {
    expect(await triage(headers, AWAY)).toMatchObject({ automatic: { kind: 'AUTO_REPLY' } });
  });

  it.each([
    [['From: MAILER-DAEMON'], 'x@example.net'],
    [['From: Mail Delivery System <>', 'Subject: Returned mail'], 'x@example.net'],
    [['From: mx@example.net', 'X-Failed-Recipients: x@example.net'], 'Fehler'],
    [['From: Postmaster@example.net', 'Reply-To: hilfe@example.com'], 'Okänd: x@example.net'],
    [['From: post_master@example.net', ANSWER], '550 - not taken\nRCPT TO: x@example.net'],
    [['From: liste-admin@example.net'], 'Could not be delivered to x@example.net'],
    [['From: Filter <mx@example.net>', 'Return-Path: <>'], 'x@example.net: 552 5.2.2 full'],
    [['From: no-reply@example.net', 'Subject: Nachricht nicht zustellbar'], 'An x@example.net'],
  ])('as a failed delivery with %j', async (headers, body) => {
    const { automatic, correspondent } = await triage(headers, body);
    expect(automatic).toMatchObject({ kind: 'BOUNCE', failed: true, recipient: 'x@example.net' });
    expect(correspondent).toBeUndefined();
  });

  const report = (type: string) => [GRETA, `Content-Type: multipart/report; report-type=${type}`];
  const [mixed, complaint] = multipart(
    'mixed',
    mime(['Content-Type: message/rfc822'], mime(['X-HmXmrOriginalRecipient: x@example.net'])),
  );
  it.each([
    [['From: mailer-daemon@example.net'], 'Action: delayed'],
    [report('feedback-report'), 'Feedback-Type: abuse'],
    [report('disposition-notification'), 'Gelesen'],
    [['From: staff@example.net', mixed], complaint],
    [['From: staff@example.net', 'X-HmXmrOriginalRecipient: x@example.net'], ''],
    [['From: complaints@example.net', 'Subject: Email Feedback Report'], ''],
    [['From: dmarc@example.net', 'Subject: Report Domain: example.org Submitter: example.net'], ''],
  ])('as a report of no failure with %j', async (headers, body) => {
    expect((await triage(headers, body)).automatic).toMatchObject({
      kind: 'BOUNCE',
      failed: false,
    });
  });

  it('as a report even where it returns a virus, of which it still warns', async () => {
    const mail = await readMail(Buffer.from(mime(['From: mailer-daemon@example.net'])));
    const arrival = { verdicts: { virus: 'FAIL' }, today: '2027-02-10', ownAddresses: [] };
    const { kind, assessment } = triageMail(mail, arrival);
    expect([kind, assessment.action === 'DELIVER']).toEqual(['auto', false]);
  });

  it('as a newsletter only where nothing points to a guest', async () => {
    const headers = [PORTAL, LIST, 'Subject: Tipps für den Frühling'];
    expect(await triage(headers, 'E-Mail: presse@verlag.example')).toMatchObject({
      newsletter: true,
    });
  });
});

describe('the writer', () => {
  const FORM = 'From: Website <wordpress@site.example>';
  const FIELDS = 'Name: Greta Fokken\nE-Mail: greta@example.net';

  it.each([
    [[GRETA, 'Reply-To: greta@'], ''],
    [[GRETA, 'Reply-To: greta@example'], ''],
    [[GRETA, 'Reply-To: Greta'], ''],
    [[GRETA, 'Reply-To: noreply@example.net'], ''],
    [[GRETA], 'Gruß\nE-Mail: g.fokken@arbeit.example\nTel.: 0491 12345'],
    [[GRETA], 'Name: Greta Fokken\nE-Mail: gf@arbeit.example\nAnreise: bald'],
    [[GRETA], 'Rechnung bitte an:\nName: Deich GmbH\nE-Mail: kasse@deich.example'],
    [[PORTAL, 'Reply-To: Greta Fokken <greta@example.net>'], ''],
    [[PORTAL, 'Reply-To: greta@example.net'], 'Name: Greta Fokken'],
    [[PORTAL, 'Reply-To: Greta Fokken <greta@>'], 'Sie erreichen mich unter greta@example.net.'],
    [[PORTAL, 'Reply-To: service@portal.example'], FIELDS],
    [[PORTAL], 'Gast: Greta Fokken (greta@example.net)\nFragen? service@portal.example'],
    [[FORM], FIELDS],
    [[FORM, 'Reply-To: wordpress@site.example'], FIELDS],
    [[FORM], 'Von: Greta Fokken <greta@example.net>\nBetreff: Juli\n\nNachrichtentext:'],
    [[FORM], 'Vorname: Greta\nName: Fokken\nIhre E-Mail-Adresse: Greta@Example.net'],
    [[FORM], '*Name*\nGreta Fokken\n\n*Telefon*\n\n*Email*\n<mailto:greta@example.net>'],
    [
      [FORM, 'Content-Type: text/html'],
      '<table><tr><th>Name<td>Greta Fokken<tr><th>E-Mail<td>greta@example.net</table>',
    ],
    [[HOSTS], FIELDS],
    [['From: Ort <info@ort.example>'], `${FIELDS}\nNachricht: Moin`],
    [['From: Ort <tourismus@ort.example>', 'Subject: Kontaktformular'], FIELDS],
  ])('is found in %j with the text %j', async (headers, body) => {
    const { correspondent, fromHosts } = await triage(headers, `${body}\n\n${ASKS}`);
    expect([correspondent, fromHosts]).toMatchObject([WRITER, false]);
  });

  it.each([PORTAL, FORM])(
    'has a name and a phone but no address where %s gives none',
    async (from) => {
      const body = 'Name: Greta Fokken\nTelefon: 0491 12345\n\nE-Mail: service@portal.example';
      const { correspondent, impersonal } = await triage(
        [from],
        from === FORM ? body.slice(0, 38) : body,
      );
      expect(correspondent).toMatchObject({ name: WRITER.name, address: '', phone: '0491 12345' });
      expect(impersonal).toBe(false);
    },
  );

  it('is the sender itself in a notice that names no guest', async () => {
    expect(await triage([PORTAL, 'Subject: Ihre Rechnung'])).toMatchObject({
      correspondent: { name: 'Ferienportal', address: '' },
      impersonal: true,
    });
  });

  it('is nobody in the hosts’ own note, or in their copy of an answer', async () => {
    const copy = [HOSTS, 'To: greta@example.net', 'Subject: AW: Juli'];
    const quote = `Von: Greta Fokken <greta@example.net>\nGesendet: heute\n\n${ASKS}`;
    for (const own of [await triage([HOSTS]), await triage(copy, `${ASKS}\n\n${quote}`)])
      expect(own).toMatchObject({ correspondent: undefined, fromHosts: true });
  });
});

describe('a mail that the hosts pass on', () => {
  const guest = 'Greta Fokken <greta@example.net>';
  const portal = 'Portal <noreply@portal.example>';
  const gmail = (head: string, text = ASKS) =>
    `Schau mal.\n\n---------- Forwarded message ---------\n${head}\nSubject: Juli\n\n${text}`;

  it.each([
    ['Fwd: Juli', gmail(`Von: ${guest}`)],
    ['Bitte eintragen', gmail('Von: Greta Fokken <\ngreta@example.net>')],
    ['Fwd: Juli', gmail(`From: ${portal}\nReply-To: ${guest}`)],
    [
      'Fwd: Juli',
      gmail(`From: ${portal}`, `Name: Greta Fokken\nE-Mail: greta@example.net\n${ASKS}`),
    ],
    ['Fwd: Juli', gmail('From: info@example.org', `Von: ${guest}\n${ASKS}`)],
    ['Fwd: Fwd: Juli', gmail('From: info@example.org', gmail(`Von: ${guest}`))],
    [
      '[EXTERN] WG: Juli',
      `Von: Greta Fokken [mailto:greta@example.net]\nGesendet: heute\n\n${ASKS}`,
    ],
    ['Fw: Juli', `Gesendet: heute\nVon: "Greta Fokken" <greta@example.net>\nAn: wir\n${ASKS}`],
    [
      'Fwd: Juli',
      `-------- Weitergeleitete Nachricht --------\nBetreff: \tJuli\nVon: \t${portal}\nAntwort an: \t${guest}\n\n${ASKS}`,
    ],
    ['Fwd: Juli', `> Anfang der weitergeleiteten Nachricht:\n>\n> *Von:* ${guest}\n>\n> ${ASKS}`],
  ])('as %j is its writer’s: %j', async (subject, body) => {
    expect(await triage([HOSTS, `Subject: ${subject}`], body)).toMatchObject({
      ...{ kind: 'guest', correspondent: WRITER, stay: JULY, fromHosts: true },
    });
  });

  const original = mime([PORTAL, `Reply-To: ${guest}`, 'Content-Type: text/html'], `<p>${ASKS}`);
  it.each([
    [['Content-Type: message/rfc822'], original],
    [['Content-Type: message/rfc822', 'Content-Disposition: inline'], original],
    [
      ['Content-Type: application/octet-stream; name=a.eml', 'Content-Transfer-Encoding: base64'],
      btoa(original),
    ],
  ])('as an attachment with %j is its writer’s', async (headers, content) => {
    const [type, body] = multipart('mixed', plain('Anbei.'), mime(headers, content));
    expect(await triage([HOSTS, type], body)).toMatchObject({ correspondent: WRITER, stay: JULY });
  });

  it('is dropped only where it is a notice of ours', async () => {
    const notice = gmail('From: info@example.org', 'https://example.org/admin/contacts/1');
    expect((await triage([HOSTS, 'Subject: WG: Neu'], notice)).kind).toBe('own');
    expect((await triage([HOSTS, 'X-Luettje-Koje: notice'])).kind).toBe('own');
  });

  it('stays with whoever else passes it on, and our own offer in it is no wish', async () => {
    const passOn = (from: string) => triage([GRETA, 'Subject: Fwd: Juli'], gmail(`Von: ${from}`));
    expect(await passOn('jan@example.com')).toMatchObject({ correspondent: WRITER, stay: JULY });
    expect(await passOn('info@example.org')).toMatchObject({
      correspondent: WRITER,
      stay: undefined,
    });
  });
});

describe('the text', () => {
  const footer = 'Diese E-Mail ist vertraulich und nur für den Empfänger bestimmt. '.repeat(8);

  it.each([
    ['alternative', plain('Ihr Programm kann kein HTML anzeigen.'), html(`<p>${ASKS}`)],
    ['alternative', plain(`Bitte HTML einschalten.\n-- \n${footer}`), html(ASKS)],
    ['alternative', plain(footer), html(`<p>${ASKS}<p>${footer}`)],
    ['alternative', plain('https://portal.example/ansicht/1'), html(ASKS)],
    ['alternative', plain(ASKS), html('<p>Gesendet mit der Post-App')],
    ['mixed', html(ASKS), plain('Von meinem iPhone gesendet')],
    ['mixed', plain('Moin,'), html(ASKS)],
    ['mixed', plain(ASKS), html(footer)],
  ])('of multipart/%s with %j and %j holds the question once', async (kind, ...parts) => {
    const [type, body] = multipart(kind, ...parts);
    const { text, stay } = await triage([GRETA, type], body);
    expect(text.split(ASKS)).toHaveLength(2);
    expect(stay).toMatchObject(JULY);
  });

  it('is the plain part where the HTML says the same', async () => {
    const words = 'Moin,\nist die *Wohnung*\nfrei? <https://a.example>\nGruß\nGreta';
    const twin = 'Moin,<p>ist die <b>Wohnung</b> frei?<p>Gruß<span>Greta</span>';
    const [type, body] = multipart('alternative', plain(words), html(twin));
    expect((await triage([GRETA, type], body)).text).toBe(words);
  });
});
