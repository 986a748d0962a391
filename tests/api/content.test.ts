import sharp from 'sharp';
import { afterEach, describe, expect, test } from 'vitest';
import { useBackend } from '../support/backend';
import { addPhoto, halvesOf, plainPhoto, upload, withGps } from '../support/photos';
import { deleteAllTips } from '../support/standard-tips';

const backend = await useBackend({ now: '2031-05-10T08:00:00Z' });
const { admin, editor, visitor } = backend;

const jpeg = await plainPhoto().jpeg().toBuffer();
const served = (key) => fetch(`${backend.origin}/_files/${key}`);
const bytesAt = async (key) => Buffer.from(await (await served(key)).arrayBuffer());
const images = () => visitor.list('listGalleryImages');
const create = (uploadId, fields = {}) =>
  editor.call('createGalleryImage', {
    input: { uploadId, filename: 'a.jpg', title: 'A', ...fields },
  });
const update = (input) => editor.call('updateGalleryImage', { input });
const remove = (model, id) => admin.call('deleteContent', { input: { model, id } });
const storedFiles = async () =>
  (await backend.bucket().keys('public/')).filter((key) => !key.includes('/home-'));

async function sweep() {
  await backend.clearFaults();
  await backend.advanceClock({ hours: 3 });
  await backend.runSchedule('content');
}

// Whatever a test did: no record is without its files, and no file without its record.
afterEach(async () => {
  const records = [
    ...(await backend.table('GalleryImage').all()),
    ...(await backend.table('ActivityItem').all()),
  ];
  const keys = records.flatMap(({ variants = [] }) => variants.map(({ key }) => key));
  expect((await storedFiles()).sort()).toEqual(keys.sort());
});

describe('uploads', () => {
  test.each(['jpeg', 'webp'])(
    'a %s is stored in its widths, without its position',
    async (format) => {
      const files = await Promise.all(
        [800, 400].map((width) => withGps(plainPhoto('green', width))[format]().toBuffer()),
      );
      expect((await sharp(files[0]).metadata()).exif).toBeDefined();
      const image = await create(await upload(editor, files, `image/${format}`), {
        filename: '../Küche & Bad (2).JPG',
        category: 'NONSENSE',
      });

      expect(image).toMatchObject({
        width: 800,
        height: 533,
        category: 'OTHER',
        uploadedBy: editor.userId,
        variants: [{ width: 400 }, { width: 800 }],
      });
      expect(image.s3Key).toMatch(/^public\/gallery-images\/[\w-]+-kueche-bad-2-800\.(jpg|webp)$/);
      const bytes = await bytesAt(image.s3Key);
      expect((await sharp(bytes).metadata()).exif).toBeUndefined();
      expect((await halvesOf(bytes)).top).toBe('green');
      expect(await backend.bucket().keys('temp/')).toEqual([]);
    },
  );

  test('an address takes only the type and size that were asked for, and is no way to read', async () => {
    const input = { mimeType: 'image/jpeg', fileSizes: [jpeg.length] };
    const {
      urls: [url],
    } = await editor.call('requestImageUpload', { input });
    const put = async (body, type) =>
      (await fetch(url, { method: 'PUT', body, headers: { 'content-type': type } })).status;
    expect(await put(jpeg, 'text/html')).toBe(403);
    expect(await put(Buffer.concat([jpeg, jpeg]), 'image/jpeg')).toBe(403);
    expect(await put(jpeg, 'image/jpeg')).toBe(200);

    const [key] = await backend.bucket().keys('temp/');
    expect((await served(key)).ok).toBe(false);
    expect((await fetch(url.split('?')[0])).status).toBe(403);
    await expect(visitor.call('requestImageUpload', { input })).rejects.toThrow(/authorized/i);
  });

  test.each([
    [{ mimeType: 'image/svg+xml', fileSizes: [100] }, 'gültige Bilddatei'],
    [{ mimeType: 'image/jpeg', fileSizes: [] }, 'gültige Bilddatei'],
    [{ mimeType: 'image/jpeg', fileSizes: [26 * 1024 * 1024] }, 'Maximum 25MB'],
  ])('no address is given for %o', async (input, message) => {
    await expect(editor.call('requestImageUpload', { input })).rejects.toThrow(message);
  });

  test('a file that only claims to be a JPEG, or an unfinished upload, makes no record', async () => {
    await expect(create(await upload(editor, [Buffer.from('<svg/>')]))).rejects.toThrow(
      'gültige Bilddatei',
    );
    const input = { mimeType: 'image/jpeg', fileSizes: [jpeg.length, 5] };
    const { uploadId, urls } = await editor.call('requestImageUpload', { input });
    await fetch(urls[0], { method: 'PUT', body: jpeg, headers: { 'content-type': 'image/jpeg' } });
    await expect(create(uploadId)).rejects.toThrow('[EXPIRED]');
    await expect(create('../../protected')).rejects.toThrow('[EXPIRED]');
  });

  test('a repeated request, or a repeated migration, makes one picture', async () => {
    const uploadId = await upload(editor, [jpeg]);
    expect((await create(uploadId)).id).toBe((await create(uploadId)).id);
    const builtIn = { filename: 'deich.jpg', isIllustration: true };
    expect((await addPhoto(editor, builtIn)).id).toBe((await addPhoto(editor, builtIn)).id);
  });

  test('files that an outage left behind are swept up, and no others', async () => {
    const doomed = await addPhoto(admin);
    await backend.fail({ service: 's3', operation: 'DeleteObject', status: 400 });
    await admin.call('deleteGalleryImage', { input: { id: doomed.id } });
    const kept = await addPhoto(admin);
    await backend.fail({ service: 'dynamodb', operation: 'TransactWriteItems', status: 400 });
    await expect(addPhoto(admin, { filename: 'verloren.jpg' })).rejects.toThrow('[FAILED]');
    expect((await storedFiles()).join()).toContain('verloren');

    await sweep();
    expect((await served(kept.s3Key)).ok).toBe(true);
    expect(await backend.bucket().keys('temp/')).toEqual([]);
  });
});

describe('the gallery', () => {
  test('of simultaneous choices for one place, one stands', async () => {
    const bath = await addPhoto(editor, {
      aboutPageSection: 'BATHROOM',
      isAboutPageHighlight: true,
    });
    const rivals = await Promise.all([1, 2, 3].map(() => addPhoto(editor)));
    await Promise.all(
      rivals.map(({ id }) =>
        update({ id, aboutPageSection: 'KITCHEN', isAboutPageHighlight: true, isHostsPhoto: true }),
      ),
    );
    const all = await images();
    expect(
      all
        .filter((image) => image.isAboutPageHighlight)
        .map((image) => image.aboutPageSection)
        .sort(),
    ).toEqual(['BATHROOM', 'KITCHEN']);
    expect(all.filter((image) => image.isHostsPhoto)).toHaveLength(1);
    expect((await update({ id: bath.id, aboutPageSection: 'NONE' })).isAboutPageHighlight).toBe(
      false,
    );
    await expect(update({ id: bath.id, version: bath.version, title: 'Alt' })).rejects.toThrow(
      '[STALE]',
    );
  });

  test('the home page’s fixed address follows the choice, hiding and deleting', async () => {
    const home = () => bytesAt('public/gallery-images/home-1200');
    const width = async () => (await sharp(await home()).metadata()).width;
    await addPhoto(editor, { isHomePicture: true }, 'red');
    const { id } = await addPhoto(editor, {}, 'blue');
    expect((await halvesOf(await home())).top).toBe('red');
    await update({ id, isHomePicture: true });
    expect((await halvesOf(await home())).top).toBe('blue');
    await update({ id, isActive: false });
    expect(await width()).toBe(1);
    await update({ id, isActive: true });
    expect(await width()).toBe(600);
    await expect(editor.call('deleteGalleryImage', { input: { id } })).rejects.toThrow(
      /authorized/i,
    );
    await admin.call('deleteGalleryImage', { input: { id } });
    expect(await width()).toBe(1);
  });

  test('a category’s key is unique in any spelling, and its pictures outlive it', async () => {
    const add = (key, requestId) =>
      editor.call('saveGalleryCategory', {
        input: { key, name: 'Garten', isNew: true, requestId },
      });
    const made = await add(' unser garten ', 'first');
    expect(made.id).toBe('UNSER_GARTEN');
    expect(await add('unser garten', 'first')).toEqual(made);
    await expect(add('Unser_Garten')).rejects.toThrow('Diese Kategorie existiert bereits.');
    await expect(add('Unser_Garten', 'second')).rejects.toThrow('[DUPLICATE]');
    const rename = () =>
      editor.call('saveGalleryCategory', {
        input: { key: 'UNSER_GARTEN', name: 'Hof', version: 1 },
      });
    expect((await rename()).name).toBe('Hof');
    await expect(rename()).rejects.toThrow('[STALE]');
    const { id } = await addPhoto(editor, { category: 'UNSER_GARTEN' });
    await remove('GalleryCategory', 'UNSER_GARTEN');
    expect((await visitor.call('getGalleryImage', { id })).category).toBe('OTHER');
    await expect(remove('GalleryCategory', 'OTHER')).rejects.toThrow('[IN_USE]');
  });
});

describe('the standard tips', () => {
  const tips = () => visitor.list('listActivityItems');
  /** An installation of a release that had no standard tips. */
  const forgetThem = () => backend.table('Claim').remove({ id: 'standard-tips' });

  test('come with a new installation, and stay away once deleted', async () => {
    expect(await tips()).toHaveLength(7);
    await deleteAllTips(backend);
    await admin.call('createStandardData', { restoreServices: true });
    await backend.runSchedule('content');
    expect(await tips()).toEqual([]);
  });

  test('reach an older installation only if it has no tips of its own', async () => {
    await admin.call('saveActivitySection', { input: { sectionTitle: 'Eigene' } });
    await forgetThem();
    await backend.runSchedule('content');
    expect(await tips()).toEqual([]);

    await forgetThem();
    await deleteAllTips(backend);
    await backend.runSchedule('content');
    expect(await tips()).toEqual([]);

    await forgetThem();
    await backend.runSchedule('content');
    expect(await tips()).toHaveLength(7);
  });
});

describe('holiday tips', () => {
  const newSection = () => admin.call('saveActivitySection', { input: { sectionTitle: 'Watt' } });
  const tip = (sectionId, fields = {}) => ({
    input: { sectionId, title: 'Wanderung', description: 'Barfuß', ...fields },
  });

  test('an editor replaces and removes a picture, but creates nothing', async () => {
    const section = await newSection();
    const points = [' Priele ', '', '  '];
    const { id, ...first } = await admin.call(
      'saveActivityItem',
      tip(section.id, { uploadId: await upload(admin, [jpeg]), interestingPoints: points }),
    );
    expect(first.s3Key).toMatch(/^public\/activity-images\/activity-item-/);
    const second = await editor.call(
      'saveActivityItem',
      tip(section.id, { id, uploadId: await upload(editor, [jpeg]) }),
    );
    expect(second.interestingPoints).toBe('["Priele"]');
    expect((await served(first.s3Key)).ok).toBe(false);
    expect(
      (await editor.call('saveActivityItem', tip(section.id, { id, removeImage: true }))).s3Key,
    ).toBeNull();
    await expect(
      editor.call('saveActivityItem', tip(section.id, { uploadId: await upload(editor, [jpeg]) })),
    ).rejects.toThrow('[FORBIDDEN]');
  });

  test('a picture above 5 MB is refused', async () => {
    const uploadId = await upload(admin, [Buffer.concat([jpeg, Buffer.alloc(5 * 1024 * 1024)])]);
    await expect(
      admin.call('saveActivityItem', tip((await newSection()).id, { uploadId })),
    ).rejects.toThrow('Maximum 5MB');
  });

  test('a deletion that broke off hides the section, and a second one takes all its items and files', async () => {
    const { id } = await newSection();
    await admin.call('saveActivityItem', tip(id, { uploadId: await upload(admin, [jpeg]) }));
    await backend
      .table('ActivityItem')
      .put(Array.from({ length: 120 }, (_, n) => ({ ...tip(id).input, id: `tip-${n}` })));
    await backend.fail({
      service: 'dynamodb',
      operation: 'TransactWriteItems',
      after: 1,
      times: 1,
      status: 400,
    });
    await expect(remove('ActivitySection', id)).rejects.toThrow('Fehler beim Löschen des Elements');
    expect((await visitor.call('getActivitySection', { id })).isActive).toBe(false);
    await expect(admin.call('saveActivityItem', tip(id))).rejects.toThrow('Bereich nicht gefunden');

    await remove('ActivitySection', id);
    expect(await visitor.call('getActivitySection', { id })).toBeNull();
    expect(
      (await backend.table('ActivityItem').all()).filter(({ sectionId }) => sectionId === id),
    ).toEqual([]);
  });
});
