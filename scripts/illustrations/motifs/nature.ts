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
  scatter,
  times,
  turned,
  WIDTH,
  type Shape,
} from '../canvas';
import { C } from '../palette';

export const daySky = (horizon: number) =>
  rect(0, 0, WIDTH, horizon + 2, fade('#8fbfd6', C.sky, '#fbefd2'));

export const sun = (x: number, y: number, radius: number): Shape => [
  glow(x, y, radius * 4.5, '#fff3cf'),
  dot(x, y, radius, '#fff8e0'),
];

const CLOUD =
  'M-190 0c-6-26 26-44 54-34c0-44 52-62 84-38c14-62 112-66 130 2c36-14 72 6 72 36c30-6 56 12 52 34z';

export const cloud = (x: number, y: number, scale: number, colour: string = C.white) =>
  at(
    x,
    y,
    scale,
    area(CLOUD, colour),
    inside(CLOUD, area('M-200 0v-12q70-16 120-2q60-34 130-6q70-14 150 8v12z', '#7fa9c22e')),
  );

export const gull = (x: number, y: number, scale: number, colour: string = C.navy) =>
  at(
    x,
    y,
    scale,
    turned(-8, area('M-34-6q20-16 34 4q14-24 36-12q-22-2-35 20q-15-18-35-12z', colour)),
  );

export const ripples = (
  count: number,
  box: [number, number, number, number],
  colour: string = C.light,
) =>
  scatter(count, box, (x, y, depth, n) =>
    line(`M${x} ${y}h${24 + depth * 70 + (n % 3) * 22}`, colour, 2 + depth * 3),
  );

export const sea = (top: number, height: number): Shape => [
  rect(0, top, WIDTH, height, fade(C.sea, C.mist)),
  ripples(34, [-40, top + 6, WIDTH, height - 10]),
];

const tuft = (x: number, y: number, scale: number, colour: string) =>
  at(
    x,
    y,
    scale,
    area('M-9 0q-2-14-12-24q13 6 17 18q0-18 6-30q1 16 2 29q5-11 16-15q-9 10-11 22z', colour),
  );

const daisy = (x: number, y: number, scale: number, petal: string) =>
  at(
    x,
    y,
    scale,
    line('M0 0q3 12 0 24', C.moss, 2),
    times(5, (n) => turned(n * 72, dot(0, -5.5, 4, petal))),
    dot(0, 0, 3, C.gold),
  );

export const meadow = (
  count: number,
  box: [number, number, number, number],
  colour: string = C.moss,
) =>
  scatter(count, box, (x, y, depth, n) =>
    n % 4 === 3
      ? daisy(x, y, 0.5 + depth * 0.7, n % 3 ? C.white : C.sun)
      : faint(0.55, tuft(x, y, 0.45 + depth * 0.8, colour)),
  );

export const marramGrass = (x: number, y: number, scale: number, colour: string) =>
  at(
    x,
    y,
    scale,
    times(13, (n) => {
      const [foot, lean, height] = [n * 5 - 30, (n - 4) * 17, 130 + ((n * 53) % 90)];
      return area(
        `M${foot} 0q${lean * 0.1} ${-height * 0.7} ${lean} ${-height}q${-lean * 0.8 + 3} ${height * 0.35} ${7 - lean} ${height}z`,
        colour,
      );
    }),
  );

/** Leans away from the west wind, as trees on the coast do. */
export const tree = (
  x: number,
  y: number,
  scale: number,
  dark: string = C.moss,
  light: string = C.dike,
) =>
  at(
    x,
    y,
    scale,
    oval(30, -170, 104, 62, dark),
    dot(-40, -146, 52, dark),
    dot(96, -140, 46, dark),
    dot(34, -218, 58, dark),
    oval(30, -122, 70, 30, dark),
    dot(14, -226, 42, light),
    dot(-32, -180, 42, light),
    dot(28, -182, 34, light),
    dot(-58, -148, 28, light),
    area('M-12 0q10-60 4-112l-18-28l24 18l8-34l4 44l34-26l-32 42q-4 50 2 96z', '#4b3b30'),
  );

export const bush = (
  x: number,
  y: number,
  scale: number,
  blossom?: string,
  leaf: string = C.moss,
) =>
  at(
    x,
    y,
    scale,
    area('M-72 0c-22-36 6-62 30-54c8-36 62-40 76-6c34-6 54 30 38 60z', leaf),
    blossom
      ? scatter(11, [-56, -64, 112, 54], (bx, by, depth, n) =>
          dot(bx * (0.5 + depth * 0.55), by, 6 + (n % 3) * 1.5, blossom),
        )
      : [],
  );

const FLEECE = [
  [-46, -66],
  [-24, -82],
  [4, -86],
  [30, -78],
  [44, -58],
  [26, -42],
  [-4, -38],
  [-34, -44],
] as const;

export function sheep(x: number, y: number, scale: number, grazing = false): Shape {
  const head = [
    oval(-13, -6, 12, 5.5, C.ink),
    oval(8, 4, 21, 14, '#31434e'),
    dot(-6, -12, 10, C.white),
    dot(4, -13, 8, C.white),
    dot(10, 0, 2.2, C.white),
  ];
  return at(
    x,
    y,
    scale,
    oval(4, 0, 66, 8, C.shade),
    line('M-36-36v35M-20-36v33M20-36v33M34-38v37', C.ink, 7),
    dot(-68, -68, 9, C.linen),
    FLEECE.map(([fx, fy]) => dot(fx, fy + 4, 21, C.linen)),
    FLEECE.map(([fx, fy]) => dot(fx - 1, fy - 3, 19.5, C.white)),
    oval(0, -62, 40, 22, C.white),
    grazing ? at(66, -30, 1, turned(58, head)) : at(62, -84, 1, turned(16, head)),
  );
}

export const oystercatcher = (x: number, y: number, scale: number) =>
  at(
    x,
    y,
    scale,
    line('M-2-44l-4 22l2 22h10M12-44l4 20l-2 24h10', C.coral, 3.5),
    area('M-56-66q40 36 76 20q22-12 18-38z', C.white),
    area('M-70-68q40-26 82-26q2-28 22-26q18 4 12 24q-2 20-10 32q-16-12-30-4q-34 12-76 0z', C.ink),
    area('M44-110l42 18l-44-9z', C.coral),
    dot(36, -108, 2.6, C.coral),
  );
