import { Download } from 'lucide-react';
import { useMemo } from 'react';
import {
  GIROCODE_ERROR_CORRECTION,
  girocodePayload,
  type Transfer,
} from '#domain/payments/girocode';
import { Button } from '#ui/button';
import { CodeFigure } from '../parts/code-figure';
import { drawCode } from '../parts/draw-code';
import { saveGirocode } from './girocode-picture';

export function Girocode({ transfer }: { transfer: Transfer }) {
  const payload = girocodePayload(transfer);
  const code = useMemo(() => payload && drawCode(payload, GIROCODE_ERROR_CORRECTION), [payload]);
  if (!code) return null;
  return (
    <CodeFigure label="GiroCode" code={code}>
      <p>
        Scannen Sie den GiroCode mit Ihrer Banking-App, dann ist die Überweisung schon ausgefüllt.
        Ist die App auf diesem Gerät, speichern Sie ihn und wählen das Bild dort aus, oft unter
        „Fotoüberweisung“.
      </p>
      <Button variant="secondary" onClick={() => saveGirocode(code, transfer)}>
        <Download size={18} aria-hidden />
        Als Bild speichern
      </Button>
    </CodeFigure>
  );
}
