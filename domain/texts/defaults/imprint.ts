export const IMPRINT = `## Angaben nach § 5 DDG

Ferienwohnung Lüttje Koje
{{anschrift}}

Umsatzsteuer- oder Wirtschafts-Identifikationsnummer: {{ust_id}}

## Kontakt

Telefon: {{telefon}}
E-Mail: {{email}}
Sie erreichen uns auch über das [Kontaktformular](/contact).

## Verbraucherstreitbeilegung

Wir sind nicht verpflichtet und nicht bereit, an einem Streitbeilegungsverfahren vor einer Verbraucherschlichtungsstelle teilzunehmen. Wenn Sie mit etwas nicht zufrieden sind, sprechen Sie uns bitte an.

## Links zu anderen Seiten

Wir verweisen auf Seiten anderer Anbieter, deren Inhalt wir nicht beeinflussen können. Fällt Ihnen dort etwas Rechtswidriges auf, sagen Sie uns bitte Bescheid; wir entfernen den Link dann.

## Bilder

Als Illustration gekennzeichnete Bilder sind Zeichnungen. Sie geben eine Stimmung wieder und zeigen nicht das tatsächliche Haus oder seine Einrichtung.
`;
