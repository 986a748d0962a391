import type { BuiltInName } from '../gallery/built-in-pictures';

const tip = (picture: BuiltInName, title: string, description: string, points: string[]) => ({
  picture,
  title,
  description,
  points,
});

/** What a new installation starts with. The site also shows them when it cannot load any. */
export const STANDARD_TIPS = [
  {
    sectionType: 'NORDSEE_WASSER_WATTENMEER',
    sectionTitle: 'Nordsee und Wattenmeer',
    tips: [
      tip(
        'wattenmeer',
        'Über den Meeresboden wandern',
        'Zweimal am Tag zieht sich die Nordsee zurück und gibt das Watt frei.',
        ['Nur mit Wattführung hinausgehen', 'Vorher in den Gezeitenkalender schauen'],
      ),
      tip(
        'strand',
        'Ein Tag in Norddeich',
        'Strandkorb, Drachenwiese und die Fähren, die zu den Inseln ablegen.',
        ['Die Seehundstation besuchen', 'Für einen Tag nach Norderney übersetzen'],
      ),
    ],
  },
  {
    sectionType: 'RADFAHREN_WANDERN',
    sectionTitle: 'Radfahren und Wandern',
    tips: [
      tip(
        'radtour',
        'Durch die Marsch radeln',
        'Berge gibt es hier nicht. Dafür Mühlen, Warfendörfer und Gegenwind.',
        ['Gegen den Wind starten, mit ihm heimrollen', 'Rund um die Leybucht nach Greetsiel'],
      ),
      tip(
        'deich',
        'Am Deich entlang',
        'Auf der einen Seite Salzwiesen, auf der anderen Felder, dazwischen Schafe.',
        ['Im Frühling und Herbst rasten die Zugvögel', 'Gatter bitte wieder schließen'],
      ),
    ],
  },
  {
    sectionType: 'KULTUR_SEHENSWUERDIGKEITEN',
    sectionTitle: 'Kultur und Sehenswürdigkeiten',
    tips: [
      tip(
        'hafen',
        'Greetsiel',
        'Krabbenkutter liegen vor alten Giebelhäusern, und am Ortsrand stehen die Zwillingsmühlen.',
        ['Ein Krabbenbrötchen am Hafen essen', 'Früh am Morgen ist es am stillsten'],
      ),
      tip(
        'leuchtturm',
        'Pilsumer Leuchtturm',
        'Klein, rot-gelb geringelt und wohl das bekannteste Bauwerk Ostfrieslands.',
        ['Von Greetsiel aus zu Fuß oder mit dem Rad', 'Am schönsten im Abendlicht'],
      ),
      tip(
        'fruehstueck',
        'Teetied in Norden',
        'Erst der Kluntje, dann der Tee, zuletzt ein Wölkchen Sahne. Umgerührt wird nicht.',
        ['Das Ostfriesische Teemuseum am Markt', 'Gleich daneben: die Ludgerikirche'],
      ),
    ],
  },
] as const;
