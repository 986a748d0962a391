import type { Finding } from './assessment';

/** A finding about a mail's words. The patterns are for folded text on one line. */
export interface WordingRule extends Finding {
  /** Each of these must occur. */
  all: RegExp[];
}

/** The two within one sentence or so, in either order. */
export function near(first: RegExp, second: RegExp, characters = 80): RegExp {
  const [a, b] = [first, second].map(({ source }) => `(?:${source})`);
  const gap = `(?:[^.!?]|\\.(?! )){0,${characters}}?`;
  return new RegExp(`${a}${gap}${b}|${b}${gap}${a}`);
}
