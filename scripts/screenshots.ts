// Takes the handbook's and the README's pictures from the demo data: `npm run screenshots`.
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { chromium, type Page } from '@playwright/test';
import sharp from 'sharp';
import { ROOT } from './build/project';
import { signInPage } from './harness/browser-session';
import { launchOptions } from './harness/chromium';
import { startBackend } from './harness/start-backend';
import { runCommand } from './run/command';
import { ADMIN } from './run/local-settings';
import { handbookScenes, type Scene } from './screenshots/scenes';

const HANDBOOK = path.join(ROOT, 'docs/handbuch/bilder');
const README = path.join(ROOT, 'docs/screenshots');
/** handbook-page.module.css keeps room for pictures of this shape. */
const PHONE = { width: 390, height: 700 };
const DESKTOP = { width: 1280, height: 760 };
const GAP = 18;

async function take(page: Page, { address, prepare }: Scene): Promise<Buffer> {
  await page.goto(address, { waitUntil: 'networkidle' });
  await prepare?.(page);
  await page.locator('[data-loading], .amplify-loader').first().waitFor({ state: 'detached' });
  return page.screenshot({ animations: 'disabled' });
}

const save = (picture: Buffer, width: number, file: string) =>
  sharp(picture).resize(width).webp({ quality: 72, effort: 6 }).toFile(`${file}.webp`);

async function sideBySide(phones: Buffer[]): Promise<Buffer> {
  const step = PHONE.width + 2 * GAP;
  const layers = phones.map(async (phone, index) => ({
    input: await sharp(phone).resize(PHONE.width).toBuffer(),
    left: GAP + index * step,
    top: GAP,
  }));
  const size = { width: phones.length * step, height: PHONE.height + 2 * GAP };
  return sharp({ create: { ...size, channels: 3, background: '#e7dac1' } })
    .composite(await Promise.all(layers))
    .png()
    .toBuffer();
}

await runCommand(async () => {
  const backend = await startBackend({ site: true, demo: true });
  const browser = await chromium.launch(launchOptions());
  try {
    await backend.publish();
    const page = await browser.newPage({
      baseURL: backend.origin,
      viewport: DESKTOP,
      deviceScaleFactor: 2,
      locale: 'de-DE',
      reducedMotion: 'reduce',
    });
    await page.goto('/');
    await page.getByRole('button', { name: 'Nur notwendige' }).click();
    await save(await take(page, { address: '/' }), DESKTOP.width, `${README}/home`);
    await signInPage(page, backend, ADMIN);
    await save(await take(page, { address: '/admin' }), DESKTOP.width, `${README}/dashboard`);

    await page.setViewportSize(PHONE);
    const scenes = await handbookScenes(backend);
    const phones: Buffer[] = [];
    for (const scene of [{ address: '/preise' }, scenes.angebot, scenes.buchung])
      phones.push(await take(page, scene));
    await save(await sideBySide(phones), 3 * (PHONE.width + 2 * GAP), `${README}/phone`);

    await mkdir(HANDBOOK, { recursive: true });
    for (const [name, scene] of Object.entries(scenes))
      await save(await take(page, scene), 1.5 * PHONE.width, `${HANDBOOK}/${name}`);
  } finally {
    await browser.close();
    await backend.stop();
  }
});
