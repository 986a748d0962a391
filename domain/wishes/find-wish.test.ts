import { describe, expect, it } from 'vitest';
import { findWish } from './find-stay';

const read = (text) => findWish({ subject: '', text }, '2027-02-01');

/** Days (of 2027, unless they name a year), guests and ages; a dash where nothing is read. */
function brief({ checkIn, checkOut, guests, childAges }) {
  const days = checkIn && `${checkIn} ${checkOut}`.replaceAll('2027-', '');
  return [days, guests, childAges.join()].map((part) => part || '-').join(' | ');
}

const SENTENCES = `
Wir kämen gern Samstag, 12.6., und blieben bis zum übernächsten Samstag. Zwei Erwachsene. | 06-12 06-26 | 2 | -
Vom 5. bis 12. Juni, ich mit meiner Freundin und deren Tochter (7). | 06-05 06-12 | 3 | 7
Ihre Anzeige sagt bis 3 Personen. Wir wären 2, vom 1.-8.5. | 05-01 05-08 | 2 | -
2 Erw. und 2 Kinder im Alter von 4 und 9, 17.7.-31.7. | 07-17 07-31 | 4 | 4,9
Ursprünglich wollten wir zu viert kommen, jetzt sind wir nur noch zu dritt: 3.-10. Juli. | 07-03 07-10 | 3 | -
Wir haben vom 1. bis 21. August Urlaub und würden gern vom 7. bis 14. kommen. | 08-07 08-14 | - | -
Wir suchen eine Woche zwischen dem 1. und 31. Juli. | - | - | -
Im Zeitraum 10.7. bis 7.8. suchen wir für 10 Nächte etwas, 2 Personen. | - | 2 | -
Über Pfingsten, Freitag bis Montag, 2 Erwachsene | 05-14 05-17 | 2 | -
Von Himmelfahrt bis Sonntag zu zweit. | 05-06 05-09 | 2 | -
We'd like to stay 5 nights from Monday 6 September, 2 adults and our baby (10 months). | 09-06 09-11 | 3 | 0
Wij willen graag van 7 tot 14 augustus komen met z'n vieren. | 08-07 08-14 | 4 | -
Mein Mann (72) und ich (69) möchten vom 4.9.-18.9. kommen. | 09-04 09-18 | 2 | -
Wir sind 3 Erwachsene und 1 Hund (5 Jahre), 2.-9.10. | 10-02 10-09 | 3 | -
Unsere Kinder sind aus dem Haus, wir kommen zu zweit vom 8. bis 15. Mai. | 05-08 05-15 | 2 | -
Anreise 3.7., Abreise eine Woche später. Familie mit zwei Kindern. | 07-03 07-10 | - | -
Nicht vom 3. bis 10., sondern vom 10. bis 17. Juli bitte. | 07-10 07-17 | - | -
Ich habe am 15.3. Geburtstag und möchte vom 13. bis 17.3. mit meinem Mann kommen. | 03-13 03-17 | 2 | -
3 Nächte ab Freitag, 2 Personen | 02-05 02-08 | 2 | -
Letztes Jahr waren wir mit 4 Personen da. Diesmal 2 Personen, 5.-12.6. | 06-05 06-12 | 2 | -
Wir (2 Erw., 3 Kinder: 2, 5 und 11 Jahre) suchen 24.07.27-07.08.27 | 07-24 08-07 | 5 | 2,5,11
Anreise 26.06.27 Abreise 03.07.27 Erwachsene 2 Kinder 1 | 06-26 07-03 | 3 | -
26.06.27 - 03.07.27 Personen: 2 | 06-26 07-03 | 2 | -
Laut Kalender ist vom 3. bis 10. Juli belegt. Ist die Woche danach frei? | - | - | -
Ist vom 3. bis 10. Juli belegt? | 07-03 07-10 | - | -
Haben Sie außer vom 3. bis 10. Juli noch etwas frei? | - | - | -
Vom 3. bis 10. Juli sind wir woanders untergekommen. | - | - | -
Die Buchung vom 3. bis 10. Juli möchten wir nach hinten schieben. | - | - | -
Wir haben vom 3. bis 10. Juli gebucht, reisen aber schon am 9. ab. | - | - | -
Ab 3. Juli für eine Woche und zwei Tage | 07-03 07-12 | - | -
2 Erwachsene mit Hündin Emma (3) und Sohn Paul (8) | - | 3 | 8
Ich komme mit meinem Mann, meine Schwester mit ihrem Mann. | - | 4 | -
Wir haben für 2 Personen gebucht, jetzt kommt eine dritte Person dazu. | - | - | -
Two adults and two teenagers (14, 16) | - | 4 | 14,16
Am 14. Mai hin, am 17. Mai zurück. Wir drei kommen mit der Bahn. | 05-14 05-17 | 3 | -
Ankunft 30.4. Abfahrt 2.5. 1 Person | 04-30 05-02 | 1 | -
Vom 23.12. bis zum 2. Weihnachtstag, zwei Personen. | 12-23 12-26 | 2 | -
Oma, Opa und zwei Enkel (6 und 8) vom 19. bis 26. Juli | 07-19 07-26 | 4 | 6,8
Wir sind 2-3 Personen, 3.-10.7. | 07-03 07-10 | - | -
Meine Schwester hat Sie empfohlen. Ich komme allein mit Hund vom 1. bis 8. März. | 03-01 03-08 | 1 | -
Ist die Wohnung Ende Juli für zwei Wochen frei? 2 Erwachsene, 1 Kind (12) | - | 3 | 12
Hello, Sept 4th through 11th for my husband, myself and our two boys, 7 and 10. | 09-04 09-11 | 4 | 7,10
Vom 3. Juli für zehn Tage, 2 Erw + 2 Ki (3+6) | 07-03 07-13 | 4 | 3,6
Die Fähre geht am 3.7. um 10.15 Uhr, wir bräuchten die Nacht davor ein Bett. | - | - | -
Unser Sohn wird im Mai 4. Wir Eltern kämen mit ihm vom 3. bis 10. Juli. | 07-03 07-10 | 3 | -
Wir möchten unseren Aufenthalt vom 3. bis 10. Juli um zwei Tage verlängern. | - | - | -
03.07.2027 bis 10.07.2027, 2 Personen, evtl. kommt unsere Tochter für 2 Nächte dazu | 07-03 07-10 | 2 | -
Vom 10. bis 17. Juli 2027 für 2 Erwachsene. Wir haben 2 Hunde und brauchen 2 Schlafzimmer. | 07-10 07-17 | 2 | -
Erste Juliwoche, 2 Personen | - | 2 | -
Wäre vom 12.02 - 14.02 etwas für mich und meinen Freund frei? | 02-12 02-14 | 2 | -
Wir heiraten am 5.6. und möchten danach vom 7.6. an fünf Nächte bleiben. | 06-07 06-12 | - | -
Zwei Familien mit je 2 Erwachsenen und 1 Kind, 3.-10.7. | 07-03 07-10 | - | -
Mein Kurs läuft vom 8. bis 12. März, ich würde am 7. anreisen und am 13. abreisen. | 03-07 03-13 | - | -
Moin moin, hätten Sie in der Zeit vom 14.8. bis 21.8. noch Platz für uns drei? | 08-14 08-21 | 3 | -
Guten Abend, wir (2 Erwachsene + Baby, 6 Monate) möchten 5.6.–12.6. buchen. | 06-05 06-12 | 3 | 0
Anreise 10.07., 14 Nächte, 2 Erw./2 Kinder (10, 13) | 07-10 07-24 | 4 | 10,13
Ihr Kalender zeigt den 3.-10.7. als belegt. Ginge der 10.-17.7.? | 07-10 07-17 | - | -
Wir sind vom 1. bis 8. Mai auf Norderney und möchten anschließend bis zum 12. Mai zu Ihnen. | - | - | -
Wir sind vom 1. bis 8. Mai auf Norderney und möchten danach vom 8. bis 12. Mai zu Ihnen. | 05-08 05-12 | - | -
Bitte antworten Sie bis 15.2., wir möchten ab 3.4. zehn Nächte bleiben. | 04-03 04-13 | - | -
Ich suche für meine Eltern (beide 80) vom 6. bis 13. Juni eine Wohnung. | 06-06 06-13 | - | -
Zwei Erwachsene, ein Jugendlicher (15) und ein Kind (8). 31.7. bis 14.8. | 07-31 08-14 | 4 | 15,8
Vom 27.12.27 bis 03.01.28 mit 3 Pers. und kleinem Hund | 12-27 2028-01-03 | 3 | -
Wir kommen zu zweit, unsere Tochter besucht uns nur tagsüber. 3.-10. Juli. | 07-03 07-10 | 2 | -
Dear hosts, we're a couple with a 2 year old daughter, looking at 12-19 June. | 06-12 06-19 | 3 | 2
Check-in: Friday, July 9, 2027\nCheck-out: Friday, July 16, 2027\nGuests: 2 adults, 1 child, 1 infant | 07-09 07-16 | 4 | -
Is het huisje vrij van zaterdag 17 tot zaterdag 24 juli voor 3 personen? | 07-17 07-24 | 3 | -
Wir komen met twee volwassenen en een kind van 4 jaar, 1 t/m 8 mei. | 05-01 05-08 | 3 | 4
Preis für 3 Nächte im März? Wir sind zwei Personen. | - | 2 | -
Die Hauptsaison geht laut Ihrer Seite vom 1.7. bis 31.8. Was kostet der 5.-12.9.? | 09-05 09-12 | - | -
Kurtaxe 3,50 € vom 15.3. bis 31.10., stimmt das? | - | - | -
Mein Mann und ich sowie unsere drei Kinder (1, 4 und 7 Jahre alt) möchten vom 2. bis 9. Oktober kommen | 10-02 10-09 | 5 | 1,4,7
Vom 20. bis 27.3., 1 Erwachsener mit 2 Kindern, 9 und 11 Jahre | 03-20 03-27 | 3 | 9,11
Ab Samstag, 4.9., zwei Wochen. Ehepaar mit Enkelin (10). | 09-04 09-18 | 3 | 10
Wir würden am Donnerstag, 6.5. kommen und bis Sonntag bleiben. | 05-06 05-09 | - | -
Verlängertes Wochenende 1.-4. Oktober, 3 Freundinnen | 10-01 10-04 | 3 | -
Wir haben Ihre Mail vom 28.1. erhalten und nehmen den 17. bis 24. Juli. | 07-17 07-24 | - | -
Ist die Wohnung am 12.6. für eine Nacht frei? Nur ich. | 06-12 06-13 | 1 | -
Personenzahl: 4 (2 Erw., 2 Kinder 3 u. 5 J.)\nTermin: 07.08.-21.08. | 08-07 08-21 | 4 | 3,5
Wir brauchen 1 Kinderbett und 2 Parkplätze, 2 Erwachsene, 1 Kleinkind, 5.-12. Juni | 06-05 06-12 | 3 | -
Seit 2015 kommen wir jedes Jahr. 2028 bitte wieder vom 1. bis 15. Juli. | 2028-07-01 2028-07-15 | - | -
Leider können wir vom 3. bis 10. Juli doch nicht. | - | - | -
Sind Sie vom 3. bis 10. Juli schon ausgebucht? Wir wären zu fünft. | 07-03 07-10 | 5 | -
Wir sind eine Familie mit 2 Erwachsenen und 3 Kindern (12, 9, 4 Jahre), Reisezeit 24.7 bis 7.8 | 07-24 08-07 | 5 | 12,9,4
Statt zu dritt kommen wir zu viert, Termin bleibt 3.-10.7. | 07-03 07-10 | 4 | -
Ich reise mit meiner 84-jährigen Mutter, 10. bis 20. Mai. | 05-10 05-20 | 2 | -
Vom 29.5. bis 5.6. - wir sind 2 Erwachsene, unser Sohn ist dann 3. | 05-29 06-05 | 3 | 3
Könnten wir einen Tag früher, also schon am 2.7., anreisen? | - | - | -
Wir möchten über Silvester kommen, 29.12.-2.1., 2 Paare | 12-29 2028-01-02 | 4 | -
Mo 12.4. - Fr 16.4., 2 Monteure | 04-12 04-16 | 2 | -
Wir sind zu viert (Kinder 5 und 7), 10.–24. Juli | 07-10 07-24 | 4 | 5,7
Unser Hund ist 3 Jahre alt. Wir sind 2 Personen, 3. bis 10. April. | 04-03 04-10 | 2 | -
Hallo, 2 Erwachsene 1 Kind 6 Jahre 1 Hund 15.05-22.05 | 05-15 05-22 | 3 | 6
Sehr geehrte Familie, wir interessieren uns für den Zeitraum 11.09.–25.09.2027 (2 Erwachsene, Nichtraucher, keine Haustiere). | 09-11 09-25 | 2 | -
Wir hatten schon für den 5.-12.6. angefragt. Nun doch lieber eine Woche später, 12.-19.6. | 06-12 06-19 | - | -
Ich möchte meiner Frau zum 60. Geburtstag ein Wochenende schenken: 16.-18. April, 2 Personen. | 04-16 04-18 | 2 | -
Ferien in Bayern: 2.8.-13.9. Wunschtermin: 14.8.-28.8. Reisende: 2 Erwachsene, 2 Kinder | 08-14 08-28 | 4 | -
Wir, ein Paar mit Säugling, suchen ab 1. Mai für 5 Übernachtungen. | 05-01 05-06 | 3 | -
We are three adults, arriving Aug 2nd, leaving Aug 9th. | 08-02 08-09 | 3 | -
Two weeks from 24 July for 2 adults and 2 kids (ages 6 & 9) | 07-24 08-07 | 4 | 6,9
Wij zoeken van 10 t/m 17 juli iets voor 2 volwassenen en 1 kind (7). | 07-10 07-17 | 3 | 7
3 Generationen: meine Eltern, mein Mann, ich und unser Sohn (2), 3.-10.7. | 07-03 07-10 | 5 | 2
Vom 30. Juni bis 7. Juli, vier Erwachsene | 06-30 07-07 | 4 | -
Wir wohnen in der Hauptstr. 3-5, 26506 Norden. Ist im Mai was frei? | - | - | -
Von Karfreitag an für eine Woche, zwei Erwachsene und ein Teenager | 03-26 04-02 | 3 | -
Meine Tochter (34) und ich möchten vom 8.-15.5. kommen. | 05-08 05-15 | 2 | -
Geht 3.-10.7.? Wenn nicht, dann 17.-24.7. 2 Personen | 07-03 07-10 | 2 | -
Wir reisen am 10.7. ab und kämen gern schon am 3.7. | 07-03 07-10 | - | -
In unserer Buchung steht 2 Personen, wir sind aber 3. | - | 3 | -
1 Woche Mitte August, 2 Erw. 2 Ki. (4/7) | - | 4 | 4,7
Wir möchten vom 26. Juni bis 3. Juli mit unseren zwei Enkelkindern (5 und 8) kommen. | 06-26 07-03 | - | 5,8
Zwei Erwachsene und zwei Hunde vom 2. bis 16.10. | 10-02 10-16 | 2 | -
Zeitraum: 2027-08-07 bis 2027-08-14\nAnzahl Personen: 3\ndavon Kinder: 1 | 08-07 08-14 | 3 | -
Wir kommen mit den Kindern vom 3. bis 10. Juli, 2 Erwachsene. | 07-03 07-10 | - | -
Mitte Juli, so ab dem 12., für 6 Nächte. Eine Person. | 07-12 07-18 | 1 | -
Am Wochenende vom 7. auf den 9. Mai bräuchte ich was für mich allein. | 05-07 05-09 | 1 | -
Unsere Freunde waren vom 3. bis 10. Oktober bei Ihnen. Wir möchten vom 1. bis 8. Mai, 2 Erw. | 05-01 05-08 | 2 | -
2 Erwachsene und 1 Kind, das im Juni 4 wird, 3.-10.7. | 07-03 07-10 | 3 | -
Herbstferien, 16. bis 23. Oktober, Mutter mit 2 Kindern (7, 10) | 10-16 10-23 | 3 | 7,10
Für 2 Personen ab dem 28.08.27 bis zum 04.09.27 inkl. Bettwäsche für 2 | 08-28 09-04 | 2 | -
Hallo! 4 Nächte, Anreise 13.5., wir sind 2 Mädels | 05-13 05-17 | - | -
Wir haben 3 Kinder, aber nur der Jüngste (12) kommt mit. 2 Erwachsene, 3.-10.7. | 07-03 07-10 | - | -
`;

describe('a wish', () => {
  const rows = [...SENTENCES.matchAll(/([^|]+) \| (.+)\n/g)].map(([, text, answer]) => [
    text.trim(),
    answer,
  ]);

  it.each(rows)('in %j is %s', (text, answer) => expect(brief(read(text))).toBe(answer));

  it.each([
    ['3.-10.7. oder 10.-17.7., zu zweit', '07-03 07-10 | 2 | -', '07-10 07-17 | 2 | -'],
    ['Geht 3.-10.7.? Wenn nicht, dann 17.-24.7.', '07-03 07-10 | - | -', '07-17 07-24 | - | -'],
    ['from 05/06 for a week', '06-05 06-12 | - | -', '05-06 05-13 | - | -'],
    ['Sa., 8.7. bis Sa., 15.7.', '07-08 07-15 | - | -', '2028-07-08 2028-07-15 | - | -'],
    ['3.-10.7., zu dritt mit Baby', '07-03 07-10 | 3 | -', '07-03 07-10 | 4 | -'],
    ['3.-10.7., 2 Personen, evtl. 3', '07-03 07-10 | 2 | -', '07-03 07-10 | 3 | -'],
    ['3.-10.7., erst zu zweit, dann zu dritt', '07-03 07-10 | 2 | -', '07-03 07-10 | 3 | -'],
    [
      '3.-10.7., 2 Erwachsene, meine Mutter kommt auch mit',
      '07-03 07-10 | - | -',
      '07-03 07-10 | 2 | -',
      '07-03 07-10 | 3 | -',
    ],
    ['3.-10.7., 2-3 Personen', '07-03 07-10 | - | -', '07-03 07-10 | 2 | -', '07-03 07-10 | 3 | -'],
  ])('in %j has more than one reading', (text, ...readings) => {
    const wish = read(text);
    expect([wish, ...wish.alternatives].map(brief)).toEqual(readings);
  });

  it.each([
    'Sa., 3.7. bis Sa., 10.7., 4 Personen, davon 2 Kinder',
    'Statt 19.6. bis 26.6. hätten wir gern 3.7. bis 10.7.',
    'Die Ferien gehen vom 19.07. bis 31.08. Wir kämen vom 24.07. bis 31.07.',
    '07/03/2027 - 07/10/2027',
    'Hätten Sie vielleicht vom 3. bis 10. Juli etwas für zwei Personen?',
  ])('in %j has only one', (text) => {
    expect(read(text)).toMatchObject({ checkIn: expect.any(String), alternatives: [] });
  });
});
