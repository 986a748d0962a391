import { createHash, randomBytes, randomUUID } from 'node:crypto';

/** A UUID-shaped id that is the same for the same parts. */
export function idFrom(...parts: string[]): string {
  const hash = createHash('sha256').update(JSON.stringify(parts)).digest('hex');
  return hash.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
}

/** The id of a new record. A request that arrives twice finds the record that it made before. */
export function idForRequest(scope: string, requestId: string | null | undefined): string {
  return requestId ? idFrom(scope, requestId) : randomUUID();
}

/** 192 random bits for an unguessable address. */
export const newToken = (): string => randomBytes(24).toString('base64url');

/** For a link in a message. Letters and digits only: mail programs cut a final dash or underscore off. */
export const newLinkToken = (): string => randomBytes(20).toString('hex');
