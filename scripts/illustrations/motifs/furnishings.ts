import {
  area,
  at,
  dot,
  fade,
  faint,
  glow,
  inside,
  line,
  oval,
  rect,
  ring,
  times,
  turned,
  WIDTH,
  type Shape,
} from '../canvas';
import { C } from '../palette';
import { lighthouse } from './buildings';
import { cloud, gull, sheep } from './nature';
import { sailboat } from './seaside';

const FLOOR = 790;

export const room = (wall: string, panelling?: string): Shape => [
  rect(0, 0, WIDTH, FLOOR, wall),
  panelling
    ? [
        rect(0, 520, WIDTH, 270, panelling),
        times(30, (n) => line(`M${n * 52} 526v260`, '#1c344414', 3)),
        rect(0, 510, WIDTH, 16, C.white),
      ]
    : [],
  rect(0, FLOOR, WIDTH, 210, fade('#c99a62', '#ddb47e')),
  times(17, (n) => line(`M${n * 110 - 130} ${FLOOR}L${n * 170 - 610} 1000`, '#9a6b4238', 3)),
  rect(0, FLOOR - 22, WIDTH, 24, C.white),
];

export const sunPatch = (x: number, width: number) =>
  area(`M${x} ${FLOOR + 16}h${width}l130 190h${-width - 110}z`, '#fff3cf55');

export const windowOnDike = (x: number, y: number, w: number, h: number): Shape => [
  faint(0.7, glow(x + w / 2, y + h / 2, w * 1.2, '#fffbea')),
  rect(x - 16, y - 16, w + 32, h + 32, C.white, 6),
  inside(
    `M${x} ${y}h${w}v${h}h${-w}z`,
    rect(x, y, w, h, fade('#8fbfd6', C.sky, '#fbefd2')),
    cloud(x + w * 0.3, y + h * 0.24, w / 900),
    gull(x + w * 0.76, y + h * 0.46, 0.6),
    area(`M${x} ${y + h * 0.76}q${w / 2} -30 ${w} -14v${h}h${-w}z`, C.grass),
    area(`M${x} ${y + h * 0.86}q${w / 2} -6 ${w} 20v${h}h${-w}z`, C.dike),
    sheep(x + w * 0.24, y + h * 0.77, 0.3),
    sheep(x + w * 0.74, y + h * 0.8, -0.34, true),
  ),
  line(`M${x + w / 2} ${y}v${h}M${x} ${y + h * 0.33}h${w}`, C.white, 11),
  rect(x - 26, y + h + 26, w + 52, 10, '#1c344414'),
  rect(x - 32, y + h + 10, w + 64, 18, C.white, 5),
];

export const curtains = (x: number, y: number, w: number, h: number, colour: string): Shape => [
  line(`M${x - 84} ${y - 44}h${w + 168}`, C.wood, 8),
  [1, -1].map((side) =>
    at(
      side > 0 ? x - 70 : x + w + 70,
      y - 50,
      side,
      area(`M0 0h112q-4 ${h * 0.5}-62 ${h * 0.8}q22 ${h * 0.2} 20 ${h * 0.5}H-6z`, colour),
      line(
        `M32 8q0 ${h * 0.4}-14 ${h * 0.76}v${h * 0.48}M72 8q-4 ${h * 0.4}-38 ${h * 0.76}l10 ${h * 0.48}`,
        '#1c34441c',
        5,
      ),
      rect(-6, h * 0.78, 60, 12, C.cream, 6),
    ),
  ),
];

export const print = (x: number, y: number, scale: number, subject: 'boat' | 'tower') =>
  at(
    x,
    y,
    scale,
    rect(-70, -82, 150, 176, '#1c344414', 4),
    rect(-75, -88, 150, 176, C.oak, 4),
    rect(-66, -79, 132, 158, C.white),
    rect(-52, -65, 104, 130, C.sky),
    rect(-52, 34, 104, 31, subject === 'boat' ? C.sea : C.grass),
    subject === 'boat' ? sailboat(-3, 38, 0.8) : lighthouse(-4, 42, 0.21),
  );

export const plant = (x: number, y: number, scale: number, pot: string = C.coral) =>
  at(
    x,
    y,
    scale,
    at(
      0,
      -70,
      1,
      [-52, 50, -28, 26, -4].map((angle, n) =>
        turned(
          angle,
          line(`M0 0v${-90 - n * 22}`, C.pine, 4),
          at(
            0,
            -70 - n * 22,
            1,
            area('M0 0q-54-56 0-128q54 72 0 128z', n % 2 ? C.dike : C.moss),
            line('M0 0v-96', '#ffffff30', 3),
          ),
        ),
      ),
    ),
    area('M-48-84h96L36 0h-72z', pot),
    area('M22-84h26L36 0H16z', C.shade),
    rect(-54, -92, 108, 18, pot, 5),
  );

export const lampshade = (x: number, y: number, scale: number, colour: string = C.sun) =>
  at(
    x,
    y,
    scale,
    faint(0.8, glow(0, 0, 170, '#fff0c0')),
    area('M-36-44h72l22 84H-58z', colour),
    area('M18-44h18l22 84H30z', '#1c344412'),
  );

export const cushion = (x: number, y: number, tilt: number, colour: string, stripe?: string) => {
  const outline = 'M-66-58q66 12 132 0q-10 58 0 116q-66-12-132 0q10-58 0-116z';
  return at(
    x,
    y,
    1,
    turned(
      tilt,
      area(outline, colour),
      stripe
        ? inside(
            outline,
            times(5, (n) => rect(-70, -44 + n * 20, 140, 8, stripe)),
          )
        : [],
    ),
  );
};

const rose = (y: number): Shape => [
  oval(-20, y + 4, 12, 5, C.dike),
  oval(20, y + 4, 12, 5, C.dike),
  dot(0, y, 12, C.brick),
  ring(0, y, 5, '#f0b3a0', 2.5),
];

export const teapot = (x: number, y: number, scale: number) =>
  at(
    x,
    y,
    scale,
    ring(70, -60, 30, C.white, 11),
    area('M-56-30q-34-8-38-44q-2-16-16-22q30-6 36 18q4 12 18 10z', C.white),
    area('M-40 0c-48-34-36-108 40-108s88 74 40 108z', C.white),
    area('M40 0c42-30 38-88-14-104c30 30 24 78-8 104z', '#1c344414'),
    line('M-34-100q34 8 68 0M-38-3h76', C.navy, 4),
    dot(0, -116, 10, C.navy),
    rose(-54),
  );

export const teacup = (x: number, y: number, scale: number) =>
  at(
    x,
    y,
    scale,
    oval(4, 2, 68, 13, C.shade),
    oval(0, -3, 66, 13, C.white),
    ring(48, -38, 14, C.white, 6),
    area('M-46-58h92q-2 52-46 54q-44-2-46-54z', C.white),
    line('M-22-7q22 8 44 0', '#1c344422', 3),
    oval(0, -58, 46, 11, C.navy),
    oval(0, -58, 43, 9, '#a85f2c'),
    oval(-6, -58, 15, 4, C.cream),
    at(0, 0, 0.7, rose(-40)),
  );

export const vase = (x: number, y: number, scale: number) =>
  at(
    x,
    y,
    scale,
    at(
      0,
      -60,
      1,
      times(5, (n) =>
        turned(
          n * 15 - 30,
          line(`M0 0v${-90 - (n % 2) * 30}`, C.moss, 4),
          at(
            0,
            -92 - (n % 2) * 30,
            1,
            area('M0 6q-22-4-15-36l9 9l6-12l6 12l9-9q7 32-15 36z', n % 2 ? C.gold : C.coral),
          ),
        ),
      ),
    ),
    area('M-16-86h32q-4 20 12 40q8 30-8 46h-40q-16-16-8-46q16-20 12-40z', C.navy),
    line('M-27-36h54M-26-22h52', C.white, 4),
  );

export const table = (
  x: number,
  y: number,
  width: number,
  height: number,
  colour: string = C.oak,
): Shape => [
  oval(x, y, width * 0.56, 12, C.shade),
  line(
    `M${x - width * 0.36} ${y - height + 14}L${x - width * 0.42} ${y}M${x + width * 0.36} ${y - height + 14}L${x + width * 0.42} ${y}`,
    C.wood,
    15,
  ),
  rect(x - width / 2, y - height, width, 22, colour, 8),
];

export const chair = (x: number, y: number, scale: number, colour: string) =>
  at(
    x,
    y,
    scale,
    oval(0, 0, 84, 9, C.shade),
    line('M-62 0l10-130l-20-160M56 0l-8-130M-56-56H52', colour, 13),
    line('M-66-276l12 84', colour, 22),
    rect(-62, -142, 126, 16, colour, 7),
    rect(-44, -158, 104, 18, C.cream, 9),
  );

export const rug = (x: number, y: number, width: number, colour: string): Shape => [
  oval(x, y, width, 68, colour),
  oval(x, y, width - 26, 57, C.cream),
  oval(x, y, width - 44, 50, colour),
  oval(x, y, width - 110, 34, '#ffffff30'),
];
