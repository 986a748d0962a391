// Draws the built-in pictures into public/images: `npx tsx scripts/illustrations/draw.ts`.
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import sharp from 'sharp';
import { BUILT_IN_WIDTHS, builtInPath, type BuiltInName } from '#domain/gallery/built-in-pictures';
import { toSvg, type Shape } from './canvas';
import * as coast from './scenes/coast';
import * as inland from './scenes/inland';
import * as rooms from './scenes/rooms';
import * as tables from './scenes/tables';

const SCENES: Record<BuiltInName, () => Shape> = {
  'haus-am-deich': inland.houseByTheDike,
  abend: inland.houseAtDusk,
  schlafzimmer: rooms.bedroom,
  wohnbereich: rooms.livingRoom,
  kueche: rooms.kitchen,
  bad: rooms.bathroom,
  aussenbereich: tables.outdoorSeat,
  fruehstueck: tables.breakfast,
  deich: inland.sheepOnTheDike,
  wattenmeer: coast.waddenSea,
  leuchtturm: coast.lighthouseOnTheDike,
  hafen: coast.harbour,
  radtour: inland.cycleTour,
  strand: coast.beach,
};

const publicDir = path.resolve(import.meta.dirname, '../../public');
await mkdir(path.join(publicDir, 'images'), { recursive: true });

for (const name of Object.keys(SCENES) as BuiltInName[]) {
  const drawing = sharp(Buffer.from(toSvg(SCENES[name]())));
  const sized = (width: number) => drawing.clone().resize(width).removeAlpha();
  await sized(1500)
    .jpeg({ quality: 84, mozjpeg: true })
    .toFile(path.join(publicDir, builtInPath(name)));
  for (const width of BUILT_IN_WIDTHS) {
    await sized(width)
      .webp({ quality: 82, smartSubsample: true })
      .toFile(path.join(publicDir, builtInPath(name, width)));
  }
}
