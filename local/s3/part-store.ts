import { randomUUID } from 'node:crypto';
import { createReadStream, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { writeDurably } from '../data-folder/durable-file';

export interface Part {
  number: number;
  size: number;
  etag: string;
}

export interface Parts {
  uploadId: string;
  parts: Part[];
}

/** The parts of multipart uploads. A finished object stays in them, so it may be of any size. */
export class PartStore {
  constructor(private readonly folder: string) {
    mkdirSync(folder, { recursive: true });
  }

  begin(): string {
    const uploadId = randomUUID();
    mkdirSync(path.join(this.folder, uploadId));
    return uploadId;
  }

  write(uploadId: string, number: number, content: Buffer): void {
    writeDurably(this.fileOf(uploadId, number), content);
  }

  read({ uploadId, parts }: Parts): Buffer {
    return Buffer.concat(parts.map(({ number }) => readFileSync(this.fileOf(uploadId, number))));
  }

  /** The bytes from `from` to `to`, both included. */
  async *range({ uploadId, parts }: Parts, from: number, to: number): AsyncGenerator<Buffer> {
    let offset = 0;
    for (const { number, size } of parts) {
      const [start, end] = [Math.max(0, from - offset), Math.min(size - 1, to - offset)];
      if (start <= end) yield* createReadStream(this.fileOf(uploadId, number), { start, end });
      offset += size;
    }
  }

  remove(uploadId: string): void {
    rmSync(path.join(this.folder, uploadId), { recursive: true, force: true });
  }

  keepOnly(uploadIds: readonly string[]): void {
    for (const name of readdirSync(this.folder)) if (!uploadIds.includes(name)) this.remove(name);
  }

  private fileOf(uploadId: string, number: number): string {
    return path.join(this.folder, uploadId, String(number));
  }
}
