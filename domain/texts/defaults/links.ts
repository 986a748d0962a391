export const LINKS = `## Wattenmeer und Natur

- [Nationalpark Wattenmeer](https://www.nationalpark-wattenmeer.de) Führungen, Schutzzonen und Besucherzentren
- [Weltnaturerbe Wattenmeer](https://www.waddensea-worldheritage.org/de) Was diese Landschaft einzigartig macht
- [Seehundstation Norddeich](https://seehundstation-norddeich.de) Hier werden junge Seehunde aufgezogen

## Freizeit

- [Norden-Norddeich](https://www.norddeich.de) Strand, Baden und Veranstaltungen
- [Greetsiel und die Krummhörn](https://www.greetsiel.de) Kutterhafen, Mühlen und Warfendörfer
- [Ostfriesisches Teemuseum](https://www.teemuseum.de) Teekultur im Alten Rathaus von Norden

## Verkehr und Inseln

- [Reederei Norden-Frisia](https://www.reederei-frisia.de) Fähren nach Norderney und Juist
- [Deutsche Bahn](https://www.bahn.de) Züge nach Norden und Norddeich

## Service vor Ort

- [Stadt Norden](https://www.norden.de) Rathaus und Bürgerservice
- [Apotheken-Notdienst](https://www.aponet.de) Die nächste geöffnete Apotheke

## Wetter und Gezeiten

- [Gezeiten beim BSH](https://gezeiten.bsh.de) Hoch- und Niedrigwasser für jeden Tag
- [Deutscher Wetterdienst](https://www.dwd.de) Vorhersage und Sturmwarnungen
`;
