import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { ListTotals } from '#api/lists/use-list';
import { LinkButton, Muted, QueryFrame, Row } from '#kit';
import { HitSection } from './hit-section';

/** Few, so that the other kinds are in reach. */
export const MOST_HITS = 3;

interface FirstHitsProps<Hit> {
  noun: string;
  query: UseQueryResult<{ rows: Hit[]; totals?: ListTotals | null }>;
  /** The address of the list that holds them all. */
  all: string;
  children: (rows: Hit[]) => ReactNode;
}

export function FirstHits<Hit>({ noun, query, all, children }: FirstHitsProps<Hit>) {
  return (
    <HitSection title={noun} outdated={query.isPlaceholderData}>
      <QueryFrame
        query={query}
        loading="Suche läuft..."
        errorPrefix={`Fehler beim Laden der ${noun}`}
      >
        {({ rows, totals }) => (
          <>
            {rows.length > 0 ? children(rows) : <Muted>Keine {noun} gefunden</Muted>}
            {totals && totals.matches > rows.length && (
              <Row>
                <LinkButton to={all}>
                  Alle {totals.matches.toLocaleString('de-DE')} {noun} anzeigen
                </LinkButton>
              </Row>
            )}
          </>
        )}
      </QueryFrame>
    </HitSection>
  );
}
