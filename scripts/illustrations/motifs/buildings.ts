import {
  area,
  at,
  dot,
  faint,
  glow,
  inside,
  line,
  oval,
  rect,
  ring,
  scatter,
  times,
  turned,
  type Shape,
} from '../canvas';
import { C } from '../palette';

export const sashWindow = (
  x: number,
  y: number,
  w: number,
  h: number,
  glass: string = C.navy,
): Shape => [
  rect(x - 4, y - 4, w + 8, h + 8, C.white, 2),
  rect(x, y, w, h, glass),
  area(`M${x} ${y}h${w * 0.8}L${x} ${y + h * 0.7}z`, '#ffffff26'),
  line(`M${x + w / 2} ${y}v${h}M${x} ${y + h * 0.36}h${w}`, C.white, 3),
];

export const bricks = (count: number, box: [number, number, number, number]) =>
  scatter(count, box, (x, y, _, n) => rect(x, y, 17, 5, n % 2 ? '#ffffff1c' : '#00000016', 1));

const GABLE = 'M-150 0v-128l104-150h92l104 150V0z';

/** A brick house with a half-hipped roof. `lit` shows it after sunset. */
export function house(x: number, y: number, scale: number, lit = false): Shape {
  const glass = lit ? '#ffd67a' : C.navy;
  const [front, side, roof] = lit
    ? ['#84433c', '#63343a', '#3c3345']
    : [C.brick, '#9c4231', C.coral];
  const shuttered = (left: number): Shape => [
    lit ? faint(0.6, glow(left + 22, -72, 90, '#ffcf70')) : [],
    rect(left - 20, -108, 84, 68, C.pine, 2),
    sashWindow(left, -104, 44, 60, glass),
  ];
  return at(
    x,
    y,
    scale,
    oval(130, 2, 330, 14, C.shade),
    rect(200, -318, 32, 70, side),
    rect(195, -324, 42, 10, C.ink),
    rect(140, -120, 250, 120, side),
    bricks(22, [150, -104, 220, 96]),
    area('M0-296h318l92 186H150z', roof),
    inside(
      'M0-296h318l92 186H150z',
      times(9, (n) => line(`M0 ${-278 + n * 20}h420`, '#00000018', 3)),
    ),
    rect(150, -110, 240, 12, '#00000028'),
    sashWindow(248, -214, 40, 46, glass),
    [186, 256, 326].map((left) => sashWindow(left, -84, 36, 48, glass)),
    area(GABLE, front),
    inside(GABLE, bricks(90, [-160, -270, 310, 264])),
    line('M-160-118l106-152M160-118l-106-152', C.white, 9),
    area('M-70-252l44-52h52l44 52z', lit ? roof : '#c6603f'),
    line('M-68-252h136', C.white, 7),
    sashWindow(-50, -214, 36, 52, glass),
    sashWindow(14, -214, 36, 52, glass),
    shuttered(-112),
    shuttered(68),
    area('M-31 0v-84a31 31 0 0 1 62 0V0z', C.white),
    rect(-25, -80, 50, 80, C.pine),
    area('M-24-86a24 23 0 0 1 48 0z', glass),
    line('M-15-68h30v24h-30zM-15-34h30v24h-30z', '#ffffff44', 2),
    dot(19, -40, 2.5, C.gold),
    rect(-42, -4, 84, 8, C.linen, 2),
  );
}

const TOWER = 'M-82 0v-330h164V0q-82 14-164 0z';

/** Squat and ringed in red and yellow, like the one on the dike at Pilsum. */
export const lighthouse = (x: number, y: number, scale: number) =>
  at(
    x,
    y,
    scale,
    oval(50, 4, 150, 14, C.shade),
    inside(
      TOWER,
      rect(-90, -340, 180, 360, '#c4432f'),
      [-264, -132].map((top) => area(`M-90 ${top}q90-12 180 0v66q-90-12-180 0z`, C.gold)),
      rect(34, -340, 60, 360, '#1c34441c'),
      rect(60, -340, 30, 360, '#1c34441c'),
      rect(-66, -340, 16, 360, '#ffffff24'),
    ),
    area('M-98-326L0-402l98 76q-98-10-196 0z', C.pine),
    area('M0-402l98 76l-56-4z', C.shade),
    rect(-7, -424, 14, 28, C.pine),
    dot(0, -428, 11, C.pine),
    rect(-44, -314, 62, 32, C.ink, 4),
    line('M-23-314v32M-3-314v32', '#c4432f', 3),
    dot(-12, -170, 12, C.ink),
    ring(-12, -170, 12, C.rust, 3),
    area('M-32 6v-48a19 16 0 0 1 38 0V7z', C.pine),
  );

export const windmill = (x: number, y: number, scale: number) =>
  at(
    x,
    y,
    scale,
    area('M-74 0l8-110h132L74 0z', C.brick),
    bricks(18, [-62, -100, 110, 94]),
    area('M-60-110l26-180h68l26 180z', '#54606a'),
    area('M20-110l-6-180h20l26 180z', C.shade),
    area('M-42-288q2-50 42-52q40 2 42 52z', C.pine),
    line('M-98-110h196M-98-134h196M-92-108l24 44M92-108l-24 44', C.white, 5),
    times(9, (n) => line(`M${-96 + n * 24} -134v24`, C.white, 3)),
    area('M-16 0v-42a16 16 0 0 1 32 0V0z', C.pine),
    sashWindow(-9, -200, 18, 26),
    at(
      0,
      -296,
      1,
      times(4, (n) =>
        turned(
          n * 90 + 32,
          rect(2, -200, 38, 158, '#fffcf499'),
          line('M0 0v-204M21-200v158M40-200v158', C.white, 4),
          times(8, (rung) => line(`M0 ${-200 + rung * 22.5}h40`, C.white, 3)),
        ),
      ),
      dot(0, 0, 10, C.rust),
    ),
  );

/** A harbour house with a bell-shaped or a pointed gable. */
export function gabledHouse(
  x: number,
  y: number,
  scale: number,
  wall: string,
  bell: boolean,
): Shape {
  const outline = bell
    ? 'M-80 0v-170q44-8 46-62q4-40 34-40t34 40q2 54 46 62V0'
    : 'M-80 0v-150l80-104l80 104V0';
  return at(
    x,
    y,
    scale,
    area(outline, wall),
    inside(outline, bricks(30, [-84, -250, 160, 244]), line(outline, C.white, 9)),
    sashWindow(-12, -208, 24, 32),
    [-54, -13, 28].map((left) => sashWindow(left, -144, 26, 42)),
    sashWindow(-54, -72, 26, 44),
    sashWindow(28, -72, 26, 44),
    rect(-17, -76, 34, 76, C.white),
    rect(-13, -72, 26, 72, C.pine),
  );
}

export const fence = (
  x: number,
  y: number,
  scale: number,
  pickets: number,
  colour: string = C.white,
) =>
  at(
    x,
    y,
    scale,
    line(`M0-16h${pickets * 22 - 10}M0-42h${pickets * 22 - 10}`, colour, 5),
    times(pickets, (n) => area(`M${n * 22} 0v-54l6-8l6 8V0z`, colour)),
  );
