/** What someone typed, understood; or a German message that says how to type it. */
export type Parsed<T> = { ok: true; value: T } | { ok: false; message: string };
