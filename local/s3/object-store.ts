import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { writeDurably } from '../data-folder/durable-file';
import { PartStore, type Part, type Parts } from './part-store';
import { Versions } from './versions';

export interface StoredObject {
  bucket: string;
  key: string;
  size: number;
  etag: string;
  modifiedAt: string;
  /** Content type, cache control, metadata and the like, as they are served again. */
  headers: Record<string, string>;
  /** Where the content is, if it was uploaded in parts. */
  multipart?: Parts;
}

export interface OpenUpload extends Pick<StoredObject, 'bucket' | 'key' | 'headers'> {
  uploadId: string;
  parts: Map<number, Part>;
}

const hash = (algorithm: string, content: string | Buffer) =>
  createHash(algorithm).update(content).digest('hex');

/**
 * One file per object: a line of JSON, then the content. Its name is a hash, so that no key
 * can leave the folder or clash on a file system that ignores letter case.
 */
export class ObjectStore {
  readonly versions = new Versions();
  private readonly objects = new Map<string, StoredObject>();
  private readonly uploads = new Map<string, OpenUpload>();
  private readonly parts: PartStore;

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
    // An upload that was open when the process ended is gone.
    this.parts = new PartStore(path.join(folder, 'parts'));
    this.parts.keepOnly(
      [...this.objects.values()].flatMap(({ multipart }) => multipart?.uploadId ?? []),
    );
  }

  put(
    bucket: string,
    key: string,
    content: Buffer,
    headers: StoredObject['headers'],
  ): StoredObject {
    const etag = `"${hash('md5', content)}"`;
    return this.store({ bucket, key, size: content.length, etag, headers }, content);
  }

  beginUpload(bucket: string, key: string, headers: StoredObject['headers']): string {
    const uploadId = this.parts.begin();
    this.uploads.set(uploadId, { uploadId, bucket, key, headers, parts: new Map() });
    return uploadId;
  }

  findUpload(uploadId: string): OpenUpload | undefined {
    return this.uploads.get(uploadId);
  }

  putPart(upload: OpenUpload, number: number, content: Buffer): Part {
    const part = { number, size: content.length, etag: `"${hash('md5', content)}"` };
    this.parts.write(upload.uploadId, number, content);
    upload.parts.set(number, part);
    return part;
  }

  completeUpload({ uploadId, bucket, key, headers }: OpenUpload, parts: Part[]): StoredObject {
    this.uploads.delete(uploadId);
    const size = parts.reduce((total, part) => total + part.size, 0);
    const etag = `"${hash('md5', JSON.stringify(parts))}-${parts.length}"`;
    return this.store({ bucket, key, size, etag, headers, multipart: { uploadId, parts } });
  }

  abortUpload({ uploadId }: OpenUpload): void {
    this.uploads.delete(uploadId);
    this.parts.remove(uploadId);
  }

  find(bucket: string, key: string): StoredObject | undefined {
    return this.objects.get(this.fileOf(bucket, key));
  }

  read({ bucket, key, multipart }: StoredObject): Buffer {
    if (multipart) return this.parts.read(multipart);
    const content = readFileSync(this.fileOf(bucket, key));
    return content.subarray(content.indexOf('\n') + 1);
  }

  /** The bytes from `from` to `to`, both included. Those of an object in parts come as a stream. */
  range(object: StoredObject, from: number, to: number) {
    return object.multipart
      ? { stream: this.parts.range(object.multipart, from, to) }
      : { body: this.read(object).subarray(from, to + 1) };
  }

  remove(bucket: string, key: string): void {
    const object = this.find(bucket, key);
    if (object) this.retire(object, new Date().toISOString());
    rmSync(this.fileOf(bucket, key), { force: true });
    this.objects.delete(this.fileOf(bucket, key));
    if (object?.multipart) this.parts.remove(object.multipart.uploadId);
  }

  clear(): void {
    for (const { bucket, key } of this.objects.values()) this.remove(bucket, key);
    for (const upload of this.uploads.values()) this.abortUpload(upload);
    this.versions.clear();
  }

  list(bucket: string, prefix: string): StoredObject[] {
    return [...this.objects.values()]
      .filter((object) => object.bucket === bucket && object.key.startsWith(prefix))
      .sort((a, b) => (a.key < b.key ? -1 : 1));
  }

  private store(fields: Omit<StoredObject, 'modifiedAt'>, content: Buffer = Buffer.alloc(0)) {
    const object = { ...fields, modifiedAt: new Date().toISOString() };
    const file = this.fileOf(object.bucket, object.key);
    const replaced = this.objects.get(file);
    if (replaced) this.retire(replaced);
    writeDurably(file, Buffer.concat([Buffer.from(`${JSON.stringify(object)}\n`), content]));
    this.objects.set(file, object);
    if (replaced?.multipart) this.parts.remove(replaced.multipart.uploadId);
    return object;
  }

  /** One that came in parts may be too large for memory, and is not kept. */
  private retire(object: StoredObject, deletedAt?: string): void {
    if (!object.multipart) this.versions.add({ object, content: this.read(object), deletedAt });
  }

  private fileOf(bucket: string, key: string): string {
    return path.join(this.folder, hash('sha256', `${bucket}/${key}`));
  }
}
