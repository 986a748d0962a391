import { listFiles } from '../../shared/files';
import { withoutFailing } from '../../shared/report-failure';
import { addStandardTips } from '../../shared/standard-tips';
import { keepCurrentTerms } from '../../shared/terms-versions';
import { transact } from '../../shared/transact';
import { PREFIXES } from '../../storage/prefixes';
import { showHomePicture } from './home-picture';
import { closeFolder, isFolder } from './loose-files';
import { UPLOAD_LIFE_MS } from './uploads';

/** Well past an upload's life, so that no request is still working on the folder. */
const ABANDONED_AFTER_MS = 2 * UPLOAD_LIFE_MS;

async function closeAbandonedFolders(): Promise<void> {
  const keys = await listFiles(PREFIXES.uploads);
  const folders = new Set(
    keys.map((key) => key.slice(PREFIXES.uploads.length).replace(/\/.*/, '')),
  );
  for (const folder of folders) {
    if (isFolder(folder) && Date.now() - parseInt(folder) > ABANDONED_AFTER_MS)
      await closeFolder(folder);
  }
}

/** Finishes what a closed tab, an outage or a new release left undone. */
export async function tidyUp(): Promise<void> {
  await withoutFailing('Keeping the terms', () => transact(keepCurrentTerms));
  await withoutFailing('Showing the home picture', showHomePicture);
  await withoutFailing('Adding the standard tips', () => transact(addStandardTips));
  await withoutFailing('Sweeping uploads', closeAbandonedFolders);
}
