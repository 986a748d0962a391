export const PRIVACY = `## Wer verantwortlich ist

{{anschrift}}
E-Mail: {{email}}
Telefon: {{telefon}}

## Wenn Sie diese Website besuchen

Website, Datenbank und E-Mail-Dienst betreibt Amazon Web Services (AWS) in unserem Auftrag. Gespeichert wird in der Region Irland (eu-west-1). Seiten und Bilder liefert das weltweite Servernetz Amazon CloudFront aus; soweit dabei Daten in ein Land außerhalb der EU gelangen, gelten die Standardvertragsklauseln der EU.

Bei jedem Aufruf werden Ihre IP-Adresse, der Zeitpunkt, die aufgerufene Adresse und die Kennung Ihres Browsers verarbeitet, weil sich die Seite sonst nicht sicher ausliefern lässt (Art. 6 Abs. 1 lit. f DSGVO). Schriften liegen auf unserem eigenen Server. Karten, Videos und soziale Netzwerke sind nicht eingebettet, sondern höchstens verlinkt.

## Was in Ihrem Browser gespeichert wird

Wir setzen keine Cookies. Im lokalen Speicher Ihres Browsers merken wir uns allein Ihre Auswahl im Datenschutzhinweis und deren Zeitpunkt (§ 25 Abs. 2 Nr. 2 TDDDG). Über „Cookie-Einstellungen“ auf dieser Seite löschen Sie die Auswahl und treffen sie neu.

{{datenschutz_statistik}}

## Wenn Sie uns schreiben

Aus dem Kontaktformular speichern wir Ihren Namen, Ihre E-Mail-Adresse und Ihre Nachricht sowie, falls angegeben, Telefonnummer, Reisedaten, die Zahl der Gäste, das Alter der Kinder und Ihre Wünsche. Ohne Namen, E-Mail-Adresse und Nachricht können wir nicht antworten; alles andere ist freiwillig. Grundlage ist die Anbahnung eines Vertrags (Art. 6 Abs. 1 lit. b DSGVO), bei sonstigen Fragen unser Interesse, sie zu beantworten (lit. f). Gegen Missbrauch zählen wir für kurze Zeit, wie viele Anfragen von einer IP-Adresse kommen.

E-Mails senden und empfangen wir über Amazon SES. Wir speichern sie samt Anhängen und prüfen eingehende E-Mails automatisch auf Spam, Viren und Betrugsversuche (Art. 6 Abs. 1 lit. f DSGVO).

{{datenschutz_ki}}

{{datenschutz_push}}

{{datenschutz_sofortbuchung}}

## Wenn Sie buchen

Für Ihren Aufenthalt verarbeiten wir außerdem Ihre Anschrift, die gebuchten Leistungen, Zahlungen (mit Absender und Verwendungszweck) und Rechnungen (Art. 6 Abs. 1 lit. b und c DSGVO). Nennen Sie uns zum Frühstück Allergien oder Unverträglichkeiten, speichern wir sie mit Ihrer Einwilligung für die Zubereitung (Art. 9 Abs. 2 lit. a DSGVO); Sie können sie jederzeit widerrufen. Ihre persönliche Buchungsseite erreicht nur, wer den Link dazu kennt. Angaben, die für den Gästebeitrag vorgeschrieben sind, geben wir an die Gemeinde weiter, steuerlich nötige an Steuerberatung und Finanzamt. Gleichen wir unseren Kalender mit Buchungsportalen ab, erfahren diese nur die belegten Tage, keine Namen. Falls Ihre Buchungsseite einen Link zu PayPal zeigt, erfährt PayPal erst von Ihnen, wenn Sie ihn öffnen.

## Wenn Sie einchecken

Was Sie uns vor der Anreise mitteilen, etwa Ankunftszeit, Mitreisende und Wünsche, nutzen wir, um Ihren Aufenthalt vorzubereiten (Art. 6 Abs. 1 lit. b DSGVO). Wer die Wohnung reinigt, erfährt nur die Tage, die Zahl der Betten und ob Reisebett oder Hochstuhl gebraucht werden. Die Nummer Ihrer Gästekarte melden wir mit dem Gästebeitrag.

Gäste ohne deutsche Staatsangehörigkeit müssen einen Meldeschein unterschreiben (§§ 29 und 30 BMG, Art. 6 Abs. 1 lit. c DSGVO). Er nennt Reisedaten, Namen, Geburtsdatum, Staatsangehörigkeiten, Anschrift, Passnummer sowie Zahl und Staatsangehörigkeit ausländischer Mitreisender. Sie können ihn vorab auf Ihrer Buchungsseite ausfüllen oder erst bei der Ankunft. Das Papier müssen wir ab der Abreise ein Jahr aufbewahren und den zuständigen Behörden auf Verlangen vorlegen; danach vernichten wir es binnen drei Monaten. Ihre gespeicherten Angaben aus Check-in und Meldeschein löschen wir ein Jahr nach der Abreise, auf Wunsch früher.

## Wenn Sie uns bewerten

Nach der Abreise können Sie auf Ihrer Buchungsseite eine Bewertung schreiben. Wir speichern Sterne, Text und den Namen, den Sie dafür wählen, bei Ihrer Buchung, um daraus zu lernen und Ihnen zu antworten (Art. 6 Abs. 1 lit. f DSGVO). Auf dieser Website erscheint sie nur mit Ihrer Einwilligung (lit. a), zusammen mit diesem Namen, dem Monat Ihrer Abreise und unserer Antwort. Sie können sie jederzeit zurückziehen: auf Ihrer Buchungsseite, solange diese geöffnet ist, oder mit einer Nachricht an uns. Dann löschen wir sie.

## Wie lange wir Daten aufbewahren

Anfragen und Nachrichten löschen wir, wenn wir sie nicht mehr brauchen oder Sie es verlangen, soweit keine Aufbewahrungspflicht besteht. Rechnungen müssen wir acht Jahre ab dem Ende des Jahres aufbewahren, in dem sie ausgestellt wurden. Aus unseren Sicherungskopien verschwinden gelöschte Daten, wenn wir diese durch neue ersetzen.

## Ihre Rechte

Sie können Auskunft über Ihre Daten verlangen, ebenso Berichtigung, Löschung, Einschränkung der Verarbeitung und Herausgabe in einem gängigen Format (Art. 15 bis 20 DSGVO). Eine Einwilligung können Sie jederzeit für die Zukunft widerrufen. Eine formlose Nachricht an uns genügt.

**Einer Verarbeitung, die auf unserem berechtigten Interesse beruht, können Sie aus Gründen Ihrer besonderen Situation jederzeit widersprechen (Art. 21 DSGVO).**

Sie können sich außerdem bei einer Aufsichtsbehörde beschweren, zum Beispiel bei der Landesbehörde für den Datenschutz in Niedersachsen.
`;
