import {
  area,
  at,
  dot,
  fade,
  line,
  oval,
  rect,
  scatter,
  times,
  turned,
  WIDTH,
  type Shape,
} from '../canvas';
import { bricks, sashWindow } from '../motifs/buildings';
import {
  chair,
  curtains,
  plant,
  table,
  teacup,
  teapot,
  vase,
  windowOnDike,
} from '../motifs/furnishings';
import { bush, cloud, daySky, gull, meadow, sheep, sun, tree } from '../motifs/nature';
import { C } from '../palette';

const roll = (x: number, y: number, tilt: number, crust: string) =>
  at(x, y, 1, turned(tilt, oval(0, 0, 74, 50, crust), line('M-42-14q42-22 84 0', C.cream, 9)));

const basket = (x: number, y: number) =>
  at(
    x,
    y,
    1,
    oval(10, 0, 190, 20, C.shade),
    roll(0, -186, 4, '#b97a3e'),
    roll(-100, -150, -20, '#dda459'),
    roll(104, -150, 20, '#dda459'),
    roll(0, -130, -4, '#e6b56c'),
    area('M-196-124h392L160 0h-320z', C.oak),
    times(4, (n) =>
      times(9 - (n % 2), (k) =>
        line(`M${-156 + k * 36 + (n % 2) * 18} ${-96 + n * 26}h22`, C.wood, 7),
      ),
    ),
    rect(-204, -134, 408, 22, C.wood, 11),
    area('M-150-136h190L-50-36z', C.white),
    line('M-124-128l74 74l66-74', C.brick, 6),
  );

export const breakfast = (): Shape => [
  rect(0, 0, WIDTH, 640, '#dbe7e6'),
  windowOnDike(470, 90, 560, 400),
  curtains(470, 90, 560, 460, C.coral),
  rect(0, 610, WIDTH, 390, '#ecdfc6'),
  times(15, (n) => area(`M${n * 120 - 120} 610h56l${n * 36 - 236} 390h-74z`, '#4d8aa638')),
  times(4, (n) => rect(0, 630 + n * 70 + n * n * 10, WIDTH, 30 + n * 7, '#4d8aa638')),
  vase(1320, 720, 1.8),
  basket(340, 790),
  oval(900, 790, 130, 16, C.shade),
  rect(810, 736, 164, 52, C.gold, 14),
  [850, 892, 934].map((x) => oval(x, 764, 8, 13, C.rust)),
  teapot(892, 738, 1.85),
  teacup(1160, 900, 1.6),
  teacup(690, 940, -1.5),
  oval(424, 942, 50, 10, C.shade),
  oval(420, 850, 34, 44, '#dba473'),
  area('M380 858h80q0 44-30 56l20 26h-60l20-26q-30-12-30-56z', C.navy),
  oval(206, 940, 64, 12, C.shade),
  rect(146, 836, 110, 104, C.rust, 20),
  rect(152, 818, 98, 26, C.white, 6),
  rect(166, 868, 70, 44, C.cream, 6),
  dot(201, 890, 11, C.brick),
  oval(944, 944, 74, 12, C.shade),
  scatter(9, [890, 862, 76, 20], (x, y, _, n) => rect(x, y, 24, 22, n % 2 ? C.white : C.sun, 5)),
  area('M872 888h136q-8 54-68 54t-68-54z', C.sea),
];

export const outdoorSeat = (): Shape => [
  daySky(560),
  sun(1280, 190, 48),
  cloud(830, 260, 1.05),
  gull(1090, 330, 0.7),
  area('M0 530Q900 500 1500 540V1000H0z', fade(C.lime, C.dike)),
  sheep(620, 560, 0.36, true),
  sheep(1090, 556, -0.34),
  tree(1330, 700, 1.45),
  times(9, (n) => bush(440 + n * 124, 716, 1.25 + (n % 2) * 0.15, undefined, C.pine)),
  bush(1400, 760, 1.5, '#b4c6ea'),
  bush(500, 750, 1.2, '#eeb0b4'),
  area('M0 790h1220l170 210H0z', fade(C.linen, C.sand)),
  line('M0 846h1262M0 916h1320', '#c99a6244', 3),
  times(9, (n) => line(`M${n * 140 + 40} 792L${n * 176 - 80} 1000`, '#c99a6244', 3)),
  meadow(8, [1380, 820, 120, 170]),
  rect(0, 0, 390, 800, C.brick),
  bricks(170, [-10, 60, 380, 730]),
  area('M0 0h470l-30 56H0z', C.coral),
  rect(0, 54, 446, 14, C.white),
  rect(0, 68, 390, 20, C.shade),
  rect(30, 234, 316, 272, C.pine, 4),
  at(104, 248, 2.4, sashWindow(0, 0, 70, 102)),
  bush(140, 530, 0.7, C.coral),
  bush(236, 530, 0.7, C.white),
  rect(84, 520, 208, 44, C.wood, 5),
  chair(590, 920, 1.1, C.navy),
  chair(1070, 920, -1.1, C.navy),
  table(830, 930, 360, 240, C.white),
  teapot(830, 690, 0.85),
  teacup(706, 688, 0.55),
  teacup(962, 688, -0.55),
  plant(220, 900, 1),
];
