import {
  area,
  at,
  fade,
  faint,
  line,
  oval,
  rect,
  reflected,
  scatter,
  times,
  WIDTH,
  type Shape,
} from '../canvas';
import { gabledHouse, lighthouse } from '../motifs/buildings';
import {
  cloud,
  daySky,
  gull,
  marramGrass,
  meadow,
  oystercatcher,
  ripples,
  sea,
  sheep,
  sun,
  tree,
} from '../motifs/nature';
import { beachChair, cutter, kite, sailboat } from '../motifs/seaside';
import { C } from '../palette';

export const waddenSea = (): Shape => [
  rect(0, 0, WIDTH, 522, fade('#6f9fbd', '#c5cfd0', '#fbd9a2', '#f5b079')),
  sun(930, 440, 62),
  faint(0.85, cloud(300, 270, 1.2, '#fde9cf'), cloud(1250, 300, -0.8, '#fde9cf')),
  times(7, (n) => gull(620 + n * 46, 220 - Math.abs(n - 3) * -16, 0.42)),
  area('M60 521q110-22 220-14t260 14zM1180 521q140-20 320-12v12z', '#8b8b9c'),
  rect(0, 520, WIDTH, 480, fade('#f7cf9a', '#b9c3c4', '#6f9fbd')),
  times(14, (n) =>
    oval(
      930 + ((n * 37) % 30) - 15,
      532 + n * n * 1.7 + n * 6,
      56 + n * 5,
      2 + n * 0.3,
      '#fff6d899',
    ),
  ),
  area('M0 548q480-6 760 16q-240 22-420 30q200 14 330 34q-300 40-670 44z', '#ab9a8c'),
  area('M1500 560q-300 0-440 24q160 10 180 26q-200 16-270 46q260 40 530 36z', '#a08f85'),
  area('M0 730q420-34 720 20q140 40-80 90q-160 50 60 160H0z', fade('#8f817c', '#5f6068')),
  area('M1500 770q-330 0-420 60q-30 50 110 80q80 30 40 90h270z', fade('#8f817c', '#5f6068')),
  scatter(36, [-20, 760, 500, 230], (x, y, depth) =>
    line(`M${x} ${y}q14-7 28 0t28 0t28 0`, '#f7cf9a44', 2 + depth * 2),
  ),
  times(6, (n) =>
    at(
      1400 - n * 62 + n * n * 4,
      760 - n * 44 + n * n * 3.4,
      1 - n * 0.15,
      line('M0 0l4-230M3-180l-26-66M3-190l26-62M4-210l-10-54M3-160l30-56', '#4b3f42', 5),
      faint(0.2, line('M0 0l-3 110', C.ink, 5)),
    ),
  ),
  oystercatcher(400, 880, 1.5),
  [reflected(860, oystercatcher(860, 860, -1.05)), oystercatcher(860, 860, -1.05)],
  oystercatcher(610, 770, 0.7),
];

export const lighthouseOnTheDike = (): Shape => [
  daySky(680),
  sun(260, 250, 50),
  cloud(1130, 470, 1.9),
  cloud(380, 520, -1),
  cloud(680, 180, 0.55),
  gull(1160, 170, 1),
  gull(1250, 220, 0.65),
  gull(520, 330, 0.6),
  sea(650, 160),
  sailboat(170, 700, 0.5),
  area('M0 790Q450 700 860 690T1500 720V1000H0z', fade(C.lime, C.dike)),
  area(
    'M836 712h44q-30 90-200 150q-130 56-130 138H330q40-110 260-166q200-50 246-122z',
    fade(C.cream, C.sand),
  ),
  lighthouse(870, 710, 1.25),
  meadow(44, [760, 790, 740, 210]),
  meadow(14, [0, 830, 330, 170]),
  sheep(1210, 790, -0.7, true),
  sheep(1060, 890, 0.95),
  sheep(330, 800, 0.55, true),
];

export function harbour(): Shape {
  const walls = [C.brick, C.rust, C.linen, C.brick, C.coral, C.rust, C.brick];
  const houses = walls.map((wall, n) =>
    gabledHouse(240 + n * 168, 570, 1.04 + (n % 3) * 0.03, wall, n % 2 === 0),
  );
  const boats = [cutter(1120, 790, -0.92, C.navy), cutter(450, 880, 1.25, C.brick)];
  return [
    daySky(600),
    cloud(260, 220, 1),
    cloud(1130, 200, -1.15),
    gull(740, 130, 0.9),
    gull(820, 180, 0.6),
    tree(60, 580, 1.3),
    tree(1390, 580, 1.4),
    houses,
    rect(0, 566, WIDTH, 26, C.grass),
    rect(0, 590, WIDTH, 56, '#6d4a40'),
    times(20, (n) => rect(20 + n * 78, 578, 14, 70, '#40352f', 4)),
    rect(0, 644, WIDTH, 356, fade('#79a9ba', '#2f6483')),
    faint(0.6, reflected(644, at(0, 74, 1, houses))),
    reflected(790, boats[0] ?? []),
    reflected(880, boats[1] ?? []),
    ripples(50, [-40, 660, WIDTH, 330]),
    boats,
  ];
}

export const beach = (): Shape => [
  daySky(500),
  sun(230, 190, 50),
  cloud(600, 290, 1.05),
  cloud(1350, 410, -0.6),
  kite(1130, 170, 1),
  gull(400, 360, 0.7),
  sea(490, 190),
  sailboat(250, 540, 0.6),
  area('M0 650q200-36 400-10t400-6t400 4t300-10V800H0z', C.white),
  area('M0 672q200-30 400-10t400-4t400 4t300-8V1000H0z', fade('#e6cd9c', '#f5e4bd', C.sand)),
  scatter(60, [0, 720, WIDTH, 280], (x, y, depth) =>
    oval(x, y, 3 + depth * 5, 1.5 + depth, '#c99a6266'),
  ),
  beachChair(1230, 750, 0.62, C.dike),
  beachChair(930, 810, 0.92, C.brick),
  beachChair(500, 900, 1.4, C.navy),
  area('M1000 1000q200-130 500-150v150zM0 880q140 20 260 120H0z', '#d9ba80'),
  marramGrass(1380, 950, 1.1, C.dike),
  marramGrass(1240, 1000, 0.9, C.moss),
  marramGrass(60, 980, 1.1, C.dike),
];
