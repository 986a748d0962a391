import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { writeDurably } from '../data-folder/durable-file';

export interface StoredObject {
  bucket: string;
  key: string;
  size: number;
  etag: string;
  modifiedAt: string;
  /** Content type, cache control, metadata and the like, as they are served again. */
  headers: Record<string, string>;
}

const hash = (algorithm: string, content: string | Buffer) =>
  createHash(algorithm).update(content).digest('hex');

/**
 * One file per object: a line of JSON, then the content. Its name is a hash, so that no key
 * can leave the folder or clash on a file system that ignores letter case.
 */
export class ObjectStore {
  private readonly objects = new Map<string, StoredObject>();

  constructor(private readonly folder: string) {
    mkdirSync(folder, { recursive: true });
    for (const name of readdirSync(folder).filter((file) => /^[0-9a-f]{64}$/.test(file))) {
      const file = path.join(folder, name);
      const content = readFileSync(file);
      this.objects.set(
        file,
        JSON.parse(content.toString('utf8', 0, content.indexOf('\n'))) as StoredObject,
      );
    }
  }

  put(
    bucket: string,
    key: string,
    content: Buffer,
    headers: StoredObject['headers'],
  ): StoredObject {
    const etag = `"${hash('md5', content)}"`;
    const modifiedAt = new Date().toISOString();
    const object = { bucket, key, size: content.length, etag, modifiedAt, headers };
    const file = this.fileOf(bucket, key);
    writeDurably(file, Buffer.concat([Buffer.from(`${JSON.stringify(object)}\n`), content]));
    this.objects.set(file, object);
    return object;
  }

  find(bucket: string, key: string): StoredObject | undefined {
    return this.objects.get(this.fileOf(bucket, key));
  }

  read({ bucket, key }: StoredObject): Buffer {
    const content = readFileSync(this.fileOf(bucket, key));
    return content.subarray(content.indexOf('\n') + 1);
  }

  remove(bucket: string, key: string): void {
    rmSync(this.fileOf(bucket, key), { force: true });
    this.objects.delete(this.fileOf(bucket, key));
  }

  clear(): void {
    for (const { bucket, key } of this.objects.values()) this.remove(bucket, key);
  }

  list(bucket: string, prefix: string): StoredObject[] {
    return [...this.objects.values()]
      .filter((object) => object.bucket === bucket && object.key.startsWith(prefix))
      .sort((a, b) => (a.key < b.key ? -1 : 1));
  }

  private fileOf(bucket: string, key: string): string {
    return path.join(this.folder, hash('sha256', `${bucket}/${key}`));
  }
}
