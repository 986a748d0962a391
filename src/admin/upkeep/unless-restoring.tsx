import type { ReactNode } from 'react';
import { UPKEEP } from '#domain/upkeep/upkeep';
import { useUpkeep } from '#api/upkeep/upkeep';
import { Notice, Page } from '#kit';

/** Stands in for a page while a restore is unfinished: its lists would pass half the data for all. */
export function UnlessRestoring({ children }: { children: ReactNode }) {
  if (!useUpkeep().data?.has(UPKEEP.restore)) return children;
  return (
    <Page title="Wiederherstellung">
      <Notice tone="danger" title="Ihre Daten sind erst zum Teil wiederhergestellt">
        <p>
          Welche Nächte frei sind, ist bis zum Ende unbekannt. Bitte sagen Sie so lange niemandem
          zu. Neue Anfragen und E-Mails werden aufbewahrt und erscheinen danach.
        </p>
        <p>
          Steht dieser Hinweis länger als eine Stunde hier, bitten Sie die Person, die Ihre Website
          betreut, die Wiederherstellung zu wiederholen.
        </p>
      </Notice>
    </Page>
  );
}
