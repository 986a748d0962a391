import { keysOf } from '../keys-of';

const PICTURES = {
  'haus-am-deich': ['PROPERTY', 'Hinterm Deich', 'Ein Backsteinhaus zwischen Schafen und Meer'],
  abend: ['PROPERTY', 'Blaue Stunde', 'Erleuchtete Fenster unter dem Abendhimmel'],
  schlafzimmer: ['ROOMS', 'Schlafzimmer', 'Ein frisch bezogenes Bett im Morgenlicht', 'BEDROOM'],
  wohnbereich: ['ROOMS', 'Wohnbereich', 'Ein Sofa, Bücher und eine Kanne Tee', 'LIVING_ROOM'],
  kueche: ['ROOMS', 'Küche und Essplatz', 'Eine Küchenzeile und ein Tisch für zwei', 'KITCHEN'],
  bad: ['ROOMS', 'Bad', 'Waschtisch, runder Spiegel und Handtücher', 'BATHROOM'],
  deich: ['SURROUNDINGS', 'Auf dem Deich', 'Schafe grasen hoch über dem Wasser'],
  wattenmeer: ['SURROUNDINGS', 'Wattenmeer', 'Austernfischer bei Ebbe in der Abendsonne'],
  leuchtturm: ['SURROUNDINGS', 'Pilsumer Leuchtturm', 'Der rot-gelbe Turm auf dem Deich'],
  hafen: ['SURROUNDINGS', 'Hafen von Greetsiel', 'Krabbenkutter vor alten Giebelhäusern'],
  aussenbereich: ['OUTDOOR', 'Draußen sitzen', 'Teezeit an der frischen Luft', 'OUTDOOR'],
  radtour: ['ACTIVITIES', 'Radtour', 'Zwei Räder vor Rapsfeld und Windmühle'],
  strand: ['ACTIVITIES', 'Ein Tag am Strand', 'Strandkörbe und ein Drachen im Wind'],
  fruehstueck: ['OTHER', 'Frühstück', 'Brötchenkorb und Ostfriesentee am Fenster'],
} as const;

export type BuiltInName = keyof typeof PICTURES;

/** The widths in which each picture exists as WebP. */
export const BUILT_IN_WIDTHS = [400, 800, 1200, 2000] as const;

/** With no width, the JPEG: what link previews show and the hosts copy into their gallery. */
export const builtInPath = (name: BuiltInName, width?: number): string =>
  width ? `/images/${name}-${width}.webp` : `/images/${name}.jpg`;

export function builtInPicture(name: BuiltInName) {
  const [category, title, motif, aboutPageSection = 'NONE'] = PICTURES[name];
  return {
    name,
    filename: `${name}.jpg`,
    title,
    // A guest must never take a drawing for a view of the real rooms.
    description: `Illustration: ${motif}`,
    category,
    aboutPageSection,
    width: 1500,
    height: 1000,
  } as const;
}

/** What the gallery shows until the hosts have photos of their own, in display order. */
export const BUILT_IN_PICTURES = keysOf(PICTURES).map(builtInPicture);
