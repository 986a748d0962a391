import type { BuiltInName } from '#domain/gallery/built-in-pictures';
import type { HolidayTip, TipSection } from '#api/activities/holiday-tips';
import { illustration } from '../pictures/picture';

function tip(
  picture: BuiltInName,
  title: string,
  description: string,
  points: string[],
): HolidayTip {
  return { id: picture, title, description, points, picture: illustration(picture) };
}

/** Shown until the hosts have written tips of their own, and when those cannot be loaded. */
export const BUILT_IN_TIPS: TipSection[] = [
  {
    id: 'sea',
    title: 'Nordsee und Wattenmeer',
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
    id: 'outdoors',
    title: 'Radfahren und Wandern',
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
    id: 'culture',
    title: 'Kultur und Sehenswürdigkeiten',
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
];
