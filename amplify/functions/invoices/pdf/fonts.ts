// As bytes inside the bundle: a deployed function has no files beside it.
import bold from 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf' with { type: 'bytes' };
import regular from 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf' with { type: 'bytes' };

export const FONT_FILES = { regular, bold };
