import { Download } from 'lucide-react';
import { create } from 'qrcode';
import { useMemo } from 'react';
import {
  GIROCODE_ERROR_CORRECTION,
  girocodePayload,
  type Transfer,
} from '#domain/payments/girocode';
import { Button } from '#ui/button';
import { saveGirocode, type DrawnCode } from './girocode-picture';
import styles from './girocode.module.css';

/** The blank margin that readers need, in modules. */
const QUIET_ZONE = 4;
/** Whole pixels keep every square the same size. */
const MODULE_PIXELS = 4;

function draw(payload: string): DrawnCode {
  // As bytes throughout: some banking apps stumble over a code that mixes modes.
  const segment = { mode: 'byte', data: new TextEncoder().encode(payload) } as const;
  const { size, data } = create([segment], {
    errorCorrectionLevel: GIROCODE_ERROR_CORRECTION,
  }).modules;
  const squares = [...data].map((isDark, index) =>
    isDark
      ? `M${(index % size) + QUIET_ZONE} ${Math.floor(index / size) + QUIET_ZONE}h1v1h-1z`
      : '',
  );
  return { side: size + 2 * QUIET_ZONE, path: squares.join('') };
}

export function Girocode({ transfer }: { transfer: Transfer }) {
  const payload = girocodePayload(transfer);
  const code = useMemo(() => payload && draw(payload), [payload]);
  if (!code) return null;
  return (
    <figure className={styles.figure}>
      <svg
        role="img"
        width={code.side * MODULE_PIXELS}
        aria-label="GiroCode"
        viewBox={`0 0 ${code.side} ${code.side}`}
        shapeRendering="crispEdges"
      >
        <rect width={code.side} height={code.side} fill="#fff" />
        <path d={code.path} fill="#000" />
      </svg>
      <figcaption>
        <p>
          Scannen Sie den GiroCode mit Ihrer Banking-App, dann ist die Überweisung schon ausgefüllt.
          Ist die App auf diesem Gerät, speichern Sie ihn und wählen das Bild dort aus, oft unter
          „Fotoüberweisung“.
        </p>
        <Button variant="secondary" onClick={() => saveGirocode(code, transfer)}>
          <Download size={18} aria-hidden />
          Als Bild speichern
        </Button>
      </figcaption>
    </figure>
  );
}
