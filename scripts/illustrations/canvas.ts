export const WIDTH = 1500;
const HEIGHT = 1000;

/** SVG markup, or any nesting of it. Later shapes lie on top. */
export type Shape = string | readonly Shape[];

const markup = (shape: Shape): string =>
  typeof shape === 'string' ? shape : shape.map(markup).join('');

export const rect = (x: number, y: number, w: number, h: number, fill: string, radius = 0) =>
  `<rect x="${x}" y="${y}" width="${w}" height="${h}" rx="${radius}" fill="${fill}"/>`;

export const oval = (x: number, y: number, rx: number, ry: number, fill: string) =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;

export const dot = (x: number, y: number, radius: number, fill: string) =>
  oval(x, y, radius, radius, fill);

export const area = (path: string, fill: string) => `<path d="${path}" fill="${fill}"/>`;

export const line = (path: string, colour: string, width: number) =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;

export const ring = (x: number, y: number, radius: number, colour: string, width: number) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

/** Places a motif drawn around its own origin. A negative scale mirrors it. */
export const at = (x: number, y: number, scale: number, ...shapes: Shape[]) =>
  `<g transform="translate(${x} ${y}) scale(${scale} ${Math.abs(scale)})">${markup(shapes)}</g>`;

export const turned = (degrees: number, ...shapes: Shape[]) =>
  `<g transform="rotate(${degrees})">${markup(shapes)}</g>`;

export const faint = (opacity: number, ...shapes: Shape[]) =>
  `<g opacity="${opacity}">${markup(shapes)}</g>`;

/** Upside down below the waterline `y`. */
export const reflected = (y: number, ...shapes: Shape[]) =>
  `<g opacity=".2" transform="translate(0 ${y * 1.6}) scale(1 -.6)">${markup(shapes)}</g>`;

const definitions = new Map<string, string>();

function define(tag: string, attributes: string, content: string): string {
  const key = `${attributes}>${content}</${tag}>`;
  const id = definitions.get(key)?.match(/id="(\w+)"/)?.[1] ?? `d${definitions.size}`;
  definitions.set(key, `<${tag} id="${id}" ${key}`);
  return `url(#${id})`;
}

const stops = (colours: string[]) =>
  colours.map((c, n) => `<stop offset="${n / (colours.length - 1)}" stop-color="${c}"/>`).join('');

/** A fill that runs through the colours from top to bottom. */
export const fade = (...colours: string[]) =>
  define('linearGradient', 'x2="0" y2="1"', stops(colours));

export const glow = (x: number, y: number, radius: number, colour: string) =>
  dot(x, y, radius, define('radialGradient', '', stops([colour, `${colour}55`, `${colour}00`])));

export const inside = (path: string, ...shapes: Shape[]) =>
  `<g clip-path="${define('clipPath', '', area(path, '#000'))}">${markup(shapes)}</g>`;

export const times = (count: number, draw: (n: number) => Shape): Shape =>
  Array.from({ length: count }, (_, n) => draw(n));

/** Spreads motifs evenly but irregularly over a box, the same way on every run. */
export function scatter(
  count: number,
  [left, top, width, height]: [number, number, number, number],
  draw: (x: number, y: number, depth: number, n: number) => Shape,
): Shape {
  return times(count, (n) => {
    const across = Math.abs(Math.sin((n + 1) * 12.9898 + top) * 43758.5453) % 1;
    const depth = (n + 0.5) / count;
    return draw(left + ((n * 0.618 + across * 0.3) % 1) * width, top + depth * height, depth, n);
  });
}

export function toSvg(scene: Shape): string {
  const body = markup(scene);
  const used = [...definitions.values()].join('');
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}"><defs>${used}</defs>${body}</svg>`;
}
