import { expect, screenshots, test } from '../support/browser';
import { addPhoto, plainPhoto, upload } from '../support/photos';
import { offerDesk } from '../support/offers';

test('drawings fill a new site, and give way to photos or to nothing', async ({
  page,
  backend,
}) => {
  const { admin } = backend;
  const { saveSetting } = offerDesk(backend);
  await page.goto('/gallery');
  await expect(page.getByRole('button', { name: /vergrößern$/ })).toHaveCount(14);
  await screenshots(page, 'new-gallery');
  await saveSetting('blocks:gallery', { drawings: { isHidden: true } });
  await page.reload();
  await expect(
    page.getByText('Gallery wird bald verfügbar sein').getByRole('link'),
  ).toHaveAttribute('href', /^\/contact/);

  const tips = page.locator('[data-from="tips"]');
  async function expectDrawings(count: number) {
    await page.goto('/activities', { waitUntil: 'networkidle' });
    await expect(tips.getByRole('article')).toHaveCount(7);
    await expect(tips.getByAltText(/^Illustration/)).toHaveCount(count);
    // The banner and the ending go with them.
    await expect(page.getByAltText(/^Illustration/)).toHaveCount(count && count + 2);
  }
  await expectDrawings(7);
  await screenshots(page, 'new-tips');
  const photo = await addPhoto(admin);
  await expectDrawings(0);

  await admin.call('deleteContent', { input: { model: 'GalleryImage', id: photo.id } });
  const [{ id, sectionId, title, description }] = await admin.list('listActivityItems');
  const uploadId = await upload(admin, [await plainPhoto().jpeg().toBuffer()]);
  await admin.call('saveActivityItem', { input: { id, sectionId, title, description, uploadId } });
  await expectDrawings(0);
  await saveSetting('drawings', { besidePhotos: true });
  await expectDrawings(6);
});
