export const ABOUT_US = `## Moin!

So grüßt man hier zu jeder Tageszeit, und so möchten auch wir Sie begrüßen. Wir sind zu zweit und vermieten eine einzige Ferienwohnung: die Lüttje Koje, nah am Deich in Ostfriesland.

„Lüttje“ ist Plattdeutsch und heißt „klein“. Die Koje ist der Schlafplatz an Bord, in dem man es warm hat, wenn draußen der Wind geht. Genau das soll die Wohnung für Sie sein.

## Was uns ausmacht

- **Eine Wohnung, zwei Gastgeber.** Wenn Sie uns schreiben, antworten wir selbst.
- **Frühstück, wenn Sie mögen.** Hier steht [unser Angebot](/fruehstueck).
- **Haustierfrei und rauchfrei.** Das ganze Jahr über.

## Das versprechen wir Ihnen

- Sie hören innerhalb von {{antwortzeit}} von uns.
- Sie kennen den [ganzen Preis](/belegung), bevor Sie anfragen.
- Die Schlüsselübergabe stimmen wir mit Ihnen ab, auch wenn es später wird.

> Kommen Sie an, atmen Sie durch. Um den Rest kümmern sich Ebbe und Flut.

{{gastgeber}}
`;
