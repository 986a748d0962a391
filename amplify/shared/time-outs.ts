/** How long one call waits for a service. Tests shorten all of them, so as not to sit them out. */
const limit = (usualMs: number) => Number(process.env.SERVICE_TIMEOUT_MS) || usualMs;

/** Every try at a hanging table or bucket together leaves a function time to say so. */
export const TIME_OUTS = {
  tableMs: limit(3000),
  /** Of silence, so that a large file may take longer. */
  fileMs: limit(5000),
  mailMs: limit(5000),
  largeMailMs: limit(9000),
  pushMs: limit(3000),
} as const;
