export const TERMS = `## 1. Geltung und Vertragspartner

Diese Bedingungen gelten für die Vermietung der Ferienwohnung Lüttje Koje zu Urlaubszwecken. Ihre Vertragspartner sind:

{{anschrift}}

## 2. Anfrage und Vertragsschluss

Eine Anfrage über diese Website, per E-Mail oder am Telefon ist unverbindlich. Auch Kalender und Preisberechnung sind noch kein Angebot.

Der Vertrag kommt zustande, wenn wir Ihre Buchung in Textform bestätigen oder wenn Sie unser persönliches Angebot innerhalb seiner Frist mit der Schaltfläche „Zahlungspflichtig buchen“ annehmen. Sie erhalten die Bestätigung mit diesen Bedingungen per E-Mail. Vertragssprache ist Deutsch.

Wo unser Kalender „Jetzt buchen“ anbietet, erhalten Sie dieses Angebot automatisch über einen Link per E-Mail. Den Link anzufordern oder zu öffnen, verpflichtet Sie zu nichts; Ihre Angaben können Sie bis zum Klick auf „Zahlungspflichtig buchen“ ändern. Das Angebot gilt nur, solange der Zeitraum frei ist und wir das prüfen können. Andernfalls behandeln wir Ihren Wunsch als Anfrage.

## 3. Preise und Gästebeitrag

Es gilt der Preis in Ihrer Buchungsbestätigung. Spätere Preisänderungen betreffen Ihre Buchung nicht. Frühstück und andere Extras berechnen wir nur, wenn Sie sie bestellen.

Der Mindestaufenthalt beträgt {{mindestaufenthalt}}. Kürzere Aufenthalte sind nach Absprache mit Kurzaufenthaltszuschlag möglich.

{{aufenthaltsregeln}}

Hinzu kommt der Gästebeitrag der Gemeinde, den Sie bei der Anreise zahlen. Er beträgt derzeit {{gaestebeitrag}}.

## 4. Zahlung

{{zahlung}}

Bleibt eine fällige Zahlung auch nach einer Erinnerung mit angemessener Frist aus, können wir vom Vertrag zurücktreten.

## 5. Stornierung

Sie können vor der Anreise jederzeit in Textform stornieren, zum Beispiel per E-Mail. Maßgeblich ist der Tag, an dem uns Ihre Nachricht erreicht. Wir berechnen dann diesen Anteil des Unterkunftspreises:

{{stornostaffel}}

Reisen Sie nicht an, gilt die letzte Stufe. **Ihnen bleibt der Nachweis gestattet, dass uns kein oder ein wesentlich geringerer Schaden entstanden ist.** Was wir durch eine anderweitige Vermietung einnehmen oder an Aufwendungen ersparen, rechnen wir an. Wir empfehlen eine Reiserücktrittsversicherung.

## 6. Kein Widerrufsrecht

Bei der Buchung einer Unterkunft für einen bestimmten Zeitraum besteht kein gesetzliches Widerrufsrecht (§ 312g Abs. 2 Nr. 9 BGB). Ihr Recht zu stornieren bleibt davon unberührt.

## 7. Anreise und Abreise

Die Wohnung steht Ihnen am Anreisetag ab {{checkin}} und am Abreisetag bis {{checkout}} zur Verfügung. Die Schlüsselübergabe und eine späte Anreise sprechen wir mit Ihnen ab. Einen späten Check-out können Sie je nach Verfügbarkeit hinzubuchen.

## 8. Hausregeln

- Die Wohnung ist für höchstens {{max_personen}} eingerichtet; Kleinkinder zählen mit.
- Es übernachten nur die angemeldeten Gäste. Eine Untervermietung ist nicht gestattet.
- Haustiere sind nicht erlaubt.
- Rauchen in der Wohnung und offenes Feuer sind nicht erlaubt.
- Von {{ruhezeit}} gilt Nachtruhe.

## 9. Mängel und Schäden

Bitte behandeln Sie die Wohnung sorgsam und melden Sie uns Mängel und Schäden gleich, damit wir abhelfen können. Für Schäden, die Sie oder Ihre Mitreisenden schuldhaft verursachen, haften Sie nach den gesetzlichen Vorschriften.

## 10. Unsere Haftung

Wir haften unbeschränkt bei Vorsatz und grober Fahrlässigkeit sowie für Schäden an Leben, Körper und Gesundheit. Bei einfacher Fahrlässigkeit haften wir im Übrigen nur, wenn wir eine Pflicht verletzen, auf deren Erfüllung Sie für Ihren Aufenthalt vertrauen dürfen, und nur für den vorhersehbaren, vertragstypischen Schaden. Die gesetzliche Haftung für eingebrachte Sachen bleibt unberührt.

Können wir Ihnen die Wohnung nicht überlassen, etwa nach einem Sturmschaden, informieren wir Sie unverzüglich und erstatten, was Sie gezahlt haben.

## 11. Anwendbares Recht

Es gilt deutsches Recht. Zwingende Verbraucherschutzvorschriften des Landes, in dem Sie wohnen, bleiben unberührt.
`;
