import {
  area,
  at,
  dot,
  inside,
  line,
  oval,
  rect,
  ring,
  times,
  turned,
  type Shape,
} from '../canvas';
import { C } from '../palette';

export const sailboat = (x: number, y: number, scale: number) =>
  at(
    x,
    y,
    scale,
    area('M2-14v-92q36 40 46 92z', C.white),
    area('M-4-14v-76l-36 76z', C.coral),
    area('M-44-9h98L40 6h-72z', C.ink),
  );

const HULL = 'M-210-62q220 34 430-44q-14 70-62 106h-340q-24-24-28-62z';

/** A shrimp boat with its booms raised and the nets hanging to dry. */
export const cutter = (x: number, y: number, scale: number, hull: string) =>
  at(
    x,
    y,
    scale,
    area('M-66-350q-10 150 44 280q22-120-44-280z', '#2f5745aa'),
    area('M160-340q16 140-44 262q-22-120 44-262z', '#d9744fbb'),
    line('M46-410L216-106M46-410L-130-250L-200-64M46-380L-66-350M46-380l114 40', C.ink, 2),
    line('M46-60v-360M40-70L-66-350M52-70l108-270M18-330h56M-130-160v-94', '#5b4333', 7),
    area('M48-422l46 11l-46 12z', C.brick),
    rect(-164, -156, 112, 110, C.white, 6),
    rect(-174, -166, 132, 14, C.wood, 5),
    times(3, (n) => rect(-153 + n * 32, -140, 25, 30, C.navy, 4)),
    ring(-108, -82, 13, C.coral, 8),
    area(HULL, hull),
    inside(HULL, line('M-210-46q220 34 430-44', C.white, 7), rect(-220, -13, 440, 14, C.ink)),
    [-120, -20, 80].map((left) => oval(left, -32, 9, 14, C.gold)),
  );

export const beachChair = (x: number, y: number, scale: number, stripe: string) =>
  at(
    x,
    y,
    scale,
    oval(40, 2, 180, 18, C.shade),
    area('M70 0v-316q74-6 78 56l6 248z', C.oak),
    times(14, (n) => line(`M104 ${-284 + n * 20}l42-2`, '#9a6b4266', 3)),
    area('M-112 0v-262q0-58 58-58h108q58 0 58 58V0z', C.cream),
    inside(
      'M-94-96v-164q0-42 42-42h104q42 0 42 42v164z',
      rect(-100, -310, 200, 220, C.white),
      times(6, (n) => rect(-92 + n * 33, -310, 17, 220, stripe)),
      rect(-100, -310, 200, 84, C.shade),
      rect(-100, -310, 24, 220, C.shade),
    ),
    times(8, (n) =>
      area(`M${-104 + n * 26} -292h26v30a13 13 0 0 1-26 0z`, n % 2 ? C.white : stripe),
    ),
    rect(-100, -112, 200, 34, C.white, 10),
    times(6, (n) => rect(-92 + n * 33, -112, 17, 34, stripe)),
    [-96, 4].map((left) => [
      rect(left, -66, 92, 52, C.linen, 4),
      line(`M${left + 32} -40h28`, C.wood, 6),
    ]),
    rect(-124, -150, 34, 12, C.wood, 5),
    rect(90, -150, 34, 12, C.wood, 5),
    rect(-118, -8, 236, 12, C.wood, 3),
  );

export const kite = (x: number, y: number, scale: number) =>
  at(
    x,
    y,
    scale,
    line('M0 0q-90 330-420 470', '#1c344455', 1.5),
    turned(
      24,
      area('M0-70l52 56L0 84l-52-98z', C.gold),
      area('M0-70l52 56H-52L0 84z', C.brick),
      line('M0 84q40 30 14 66t44 64', C.navy, 3),
      dot(21, 116, 7, C.coral),
      dot(7, 170, 7, C.white),
      dot(40, 206, 7, C.coral),
    ),
  );

const wheel = (x: number): Shape =>
  at(
    x,
    -84,
    1,
    times(9, (n) => turned(n * 20, line('M-78 0h156', '#1c344466', 1.5))),
    ring(0, 0, 80, C.ink, 9),
    ring(0, 0, 73, C.cream, 4),
    dot(0, 0, 7, C.ink),
  );

export const bicycle = (x: number, y: number, scale: number, frame: string) =>
  at(
    x,
    y,
    scale,
    oval(10, 0, 220, 10, C.shade),
    wheel(-128),
    wheel(132),
    line('M-220-96a93 93 0 0 1 150-62M60-142a93 93 0 0 1 128-16', frame, 7),
    line(
      'M-128-84L-20-76L-64-212zM-20-76L96-196M-32-112q70 0 120-106M132-84q-20-10-52-160',
      frame,
      9,
    ),
    line(
      'M-64-212l-6-20M80-244l-4-24q-16-12-50 2M-20-76l16 34h18M-196-186h118M-180-186l52 102',
      C.ink,
      6,
    ),
    area('M-100-246q30-2 62 10q-20 14-56 10q-12-8-6-20z', C.wood),
    ring(-20, -76, 18, C.ink, 5),
    times(6, (n) => [
      line(`M${112 + n * 10} -250l${n * 5 - 12} -28`, C.moss, 3),
      dot(100 + n * 15, -280 - (n % 2) * 12, 10, n % 2 ? C.white : C.coral),
    ]),
    area('M94-256h86l-10 62h-66z', C.oak),
    line('M98-240h78M101-224h72M104-208h66', C.wood, 3),
  );
