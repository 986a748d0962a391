import {
  activityItemInput,
  activitySectionInput,
  SECTION_NOT_FOUND,
} from '#domain/activities/activity-input';
import { storedPoints } from '#domain/activities/interesting-points';
import { nextDisplayOrder } from '#domain/display-order';
import { filename } from '#domain/gallery/gallery-input';
import { TIP_LIMIT } from '#domain/gallery/picture-limits';
import { parseInput } from '#domain/input/parse-input';
import { Refusal } from '#domain/refusal';
import { inBatches } from '../../shared/in-batches';
import { reportFailure } from '../../shared/report-failure';
import type { Operation } from '../../shared/resolver';
import { openRecord, recordFields } from '../../shared/save-record';
import { settleTips } from '../../shared/standard-tips';
import { allRows } from '../../shared/tables';
import { transact } from '../../shared/transact';
import { PREFIXES } from '../../storage/prefixes';
import { transactReleasing } from './loose-files';
import { withPicture, type StoredPicture } from './uploads';

const itemsOf = async (id: string) =>
  (await allRows('ActivityItem')).filter(({ sectionId }) => sectionId === id);

export const saveActivitySection: Operation<'saveActivitySection'> = async (args, caller) => {
  return transact(async (tx) => {
    const { stored, stamp } = await openRecord(tx, 'ActivitySection', args.input, caller);
    const before = stored ?? {
      isActive: true,
      displayOrder: nextDisplayOrder(await allRows('ActivitySection')),
    };
    // Saving a section whose deletion broke off is a decision to keep it.
    return tx.put('ActivitySection', {
      ...before,
      ...recordFields(activitySectionInput, stored, args.input),
      ...stamp,
      sectionType: 'CUSTOM',
      isDeleting: null,
    });
  });
};

const NO_PICTURE = { s3Key: null, variants: null, width: null, height: null, imageUrl: null };

function pictureFields(picture: StoredPicture | undefined) {
  if (!picture) return NO_PICTURE;
  const { s3Key, variants, width, height } = picture;
  return { ...NO_PICTURE, s3Key, variants, width, height };
}

export const saveActivityItem: Operation<'saveActivityItem'> = async (args, caller) => {
  const { uploadId, removeImage } = args.input;

  const store = (picture?: StoredPicture) =>
    transactReleasing(async (tx, release) => {
      const { stored, stamp } = await openRecord(tx, 'ActivityItem', args.input, caller);
      const { interestingPoints, ...fields } = recordFields(
        activityItemInput,
        { ...stored, interestingPoints: undefined },
        args.input,
      );
      const section = await tx.guard('ActivitySection', fields.sectionId);
      if (!section || section.isDeleting) throw new Refusal('NOT_FOUND', SECTION_NOT_FOUND);
      const changesPicture = Boolean(picture ?? removeImage);
      if (changesPicture && stored) await release([stored]);
      return tx.put('ActivityItem', {
        ...(stored ?? {
          isActive: true,
          displayOrder: nextDisplayOrder(await itemsOf(section.id)),
        }),
        ...fields,
        ...(interestingPoints !== undefined && {
          interestingPoints: storedPoints(interestingPoints),
        }),
        ...(changesPicture && pictureFields(picture)),
        ...stamp,
      });
    });

  if (!uploadId) return store();
  const name = parseInput(filename(), args.input.filename ?? args.input.title);
  const keyPrefix = `${PREFIXES.activityImages}activity-item-`;
  return withPicture({ uploadId, filename: name, keyPrefix, limit: TIP_LIMIT }, store);
};

export const removeItems = (ids: readonly string[]): Promise<void> =>
  transactReleasing(async (tx, release) => {
    await release(await tx.getAll('ActivityItem', ids));
    for (const id of ids) await tx.delete('ActivityItem', id);
  });

/** The section is hidden first and deleted last, so a deletion that breaks off can be repeated. */
export async function removeSection(id: string): Promise<void> {
  await transact(async (tx) => {
    const section = await tx.get('ActivitySection', id);
    if (!section) return;
    tx.put('ActivitySection', { ...section, isActive: false, isDeleting: true });
    await settleTips(tx);
  });
  for (const batch of inBatches(await itemsOf(id), 100)) {
    await removeItems(batch.map((item) => item.id)).catch((error: unknown) => {
      reportFailure('Deleting the items of a section', error);
      throw new Refusal(
        'FAILED',
        `Fehler beim Löschen des Elements „${batch[0]?.title}“. Bitte löschen Sie den Bereich noch einmal.`,
      );
    });
  }
  await transact((tx) => tx.delete('ActivitySection', id));
}
