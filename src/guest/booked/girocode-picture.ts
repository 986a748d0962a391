import { formatCents } from '#domain/money/cents';
import type { Transfer } from '#domain/payments/girocode';
import type { DrawnCode } from '../parts/draw-code';

const MODULE_PIXELS = 12;
const CAPTION_PIXELS = 100;

/** Banking apps read a PNG from the gallery. Its caption tells it from last month's. */
function pictureOf({ side, path }: DrawnCode, { amountCents, reference }: Transfer): string {
  const width = side * MODULE_PIXELS;
  const canvas = Object.assign(document.createElement('canvas'), {
    width,
    height: width + CAPTION_PIXELS,
  });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser draws no canvas');
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = '#000';
  pen.textAlign = 'center';
  pen.font = '26px sans-serif';
  pen.fillText(`Lüttje Koje: ${formatCents(amountCents)}`, width / 2, width + 26, width);
  pen.fillText(reference, width / 2, width + 64, width);
  pen.scale(MODULE_PIXELS, MODULE_PIXELS);
  pen.fill(new Path2D(path));
  return canvas.toDataURL('image/png');
}

export function saveGirocode(code: DrawnCode, transfer: Transfer): void {
  const link = document.createElement('a');
  link.href = pictureOf(code, transfer);
  link.download = 'girocode-luettje-koje.png';
  link.click();
}
