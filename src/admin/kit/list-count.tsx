import { Muted } from './layout';

interface ListCountProps {
  totals: { matches: number; all: number } | null | undefined;
  /** The rows on screen are still those of the search or filter before. */
  outdated: boolean;
  /** As it follows "von 1" and "von 2". */
  noun: readonly [one: string, many: string];
  /** Says which ones, where the list leaves some out unasked. */
  which?: string | false;
}

/** "12 von 200 Buchungen" */
export function ListCount({ totals, outdated, noun, which }: ListCountProps) {
  function text() {
    if (outdated) return 'Suche läuft...';
    if (!totals) return 'Wird gezählt...';
    const [some, all] = [totals.matches, totals.all].map((count) => count.toLocaleString('de-DE'));
    return `${some} von ${all} ${noun[totals.all === 1 ? 0 : 1]}${which ? `: ${which}` : ''}`;
  }
  return (
    <div role="status">
      <Muted>{text()}</Muted>
    </div>
  );
}
