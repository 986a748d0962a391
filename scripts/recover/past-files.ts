import { S3 } from '@aws-sdk/client-s3';
import type { FileEntry } from '#amplify/shared/backup/archive-format';
import { PASSING_FILES } from '#amplify/storage/prefixes';
import { filesOf } from '../backup/stores';
import type { Target } from '../target/target';

interface Change {
  Key?: string;
  VersionId?: string;
  LastModified?: Date;
  isDelete?: boolean;
}

async function* changesIn({
  client: settings,
  bucketName: Bucket,
}: Target): AsyncGenerator<Change> {
  const client = new S3(settings);
  let markers = {};
  for (;;) {
    const page = await client.listObjectVersions({ Bucket, ...markers });
    yield* page.Versions ?? [];
    yield* (page.DeleteMarkers ?? []).map((marker) => ({ ...marker, isDelete: true }));
    if (!page.IsTruncated) return;
    markers = { KeyMarker: page.NextKeyMarker, VersionIdMarker: page.NextVersionIdMarker };
  }
}

/** The files as they were just before a moment, from the versions that the bucket keeps. */
export async function* pastFiles(target: Target, moment: Date): AsyncGenerator<FileEntry> {
  const last = new Map<string, Change & { time: Date }>();
  for await (const change of changesIn(target)) {
    const { Key = '', LastModified: time = moment } = change;
    if (time >= moment || Key.startsWith(PASSING_FILES)) continue;
    // S3 gives whole seconds, and lists the newest first: of two in one second, the first stays.
    const known = last.get(Key);
    if (!known || time > known.time) last.set(Key, { ...change, time });
  }
  const files = filesOf(target);
  for (const [key, { VersionId, isDelete }] of [...last].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const file = !isDelete && (await files.read(key, VersionId));
    if (file) yield file;
  }
}
