import { create, type QRCodeErrorCorrectionLevel } from 'qrcode';

/** A square code, with its quiet zone, as an SVG path in modules. */
export interface DrawnCode {
  side: number;
  path: string;
}

/** The blank margin that readers need, in modules. */
const QUIET_ZONE = 4;

export function drawCode(
  payload: string,
  errorCorrectionLevel: QRCodeErrorCorrectionLevel = 'M',
): DrawnCode {
  // As bytes throughout: some banking apps stumble over a code that mixes modes.
  const segment = { mode: 'byte', data: new TextEncoder().encode(payload) } as const;
  const { size, data } = create([segment], { errorCorrectionLevel }).modules;
  const squares = [...data].map((isDark, index) =>
    isDark
      ? `M${(index % size) + QUIET_ZONE} ${Math.floor(index / size) + QUIET_ZONE}h1v1h-1z`
      : '',
  );
  return { side: size + 2 * QUIET_ZONE, path: squares.join('') };
}
