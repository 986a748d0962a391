export type RefusalCode =
  | 'INVALID'
  | 'NOT_FOUND'
  | 'FORBIDDEN'
  /** The nights are taken. */
  | 'CONFLICT'
  /** Someone else changed the record since it was loaded. */
  | 'STALE'
  /** Other records depend on this one. */
  | 'IN_USE'
  | 'DUPLICATE'
  | 'EXPIRED'
  | 'LIMIT'
  /** Too many writes met; the same request can be sent again. */
  | 'BUSY'
  /** Something that we depend on failed. */
  | 'FAILED';

/** A request that cannot be carried out, with the cause in German for the person who made it. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message);
  }
}

/** AppSync passes on only the message of a function's error, so the code travels inside it. */
export function encodeRefusal({ code, message }: Refusal): string {
  return `${message} [${code}]`;
}

export function decodeRefusal(text: string): Refusal | undefined {
  const [, message, code] = /^(.*) \[([A-Z_]+)\]$/s.exec(text) ?? [];
  return message && code ? new Refusal(code as RefusalCode, message) : undefined;
}
