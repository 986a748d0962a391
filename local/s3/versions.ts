import { createHash } from 'node:crypto';
import type { StoredObject } from './object-store';

export const versionIdOf = ({ key, modifiedAt, etag }: StoredObject): string =>
  createHash('md5').update([key, modifiedAt, etag].join()).digest('hex');

export interface EarlierVersion {
  object: StoredObject;
  content: Buffer;
  /** Unless a newer version took its place. */
  deletedAt?: string;
}

/** Replaced and deleted objects, newest first. Only in memory, so the data folder keeps nothing erased. */
export class Versions {
  private earlier: EarlierVersion[] = [];

  add(version: EarlierVersion): void {
    this.earlier.unshift(version);
  }

  in(bucket: string): EarlierVersion[] {
    return this.earlier.filter(({ object }) => object.bucket === bucket);
  }

  clear(): void {
    this.earlier = [];
  }
}
