import type { ReactNode } from 'react';
import { Button, Loading, Notice } from '#kit';
import { ConflictList } from './conflict-list';
import type { StayReview } from './use-stay-review';

/** Free or taken, in words, followed by the children. Nothing is called free without data. */
export function StayVerdict({ review, children }: { review: StayReview; children?: ReactNode }) {
  const { stay, conflicts, failed, retry } = review;
  if (!stay) return null;
  if (failed) {
    const again = (
      <Button small onClick={retry}>
        Erneut prüfen
      </Button>
    );
    return (
      <Notice tone="warning" action={again}>
        <div>Verfügbarkeitsprüfung fehlgeschlagen - bitte manuell prüfen</div>
        {children}
      </Notice>
    );
  }
  if (!conflicts) return <Loading>Verfügbarkeit wird geprüft...</Loading>;
  const isFree = conflicts.length === 0;
  return (
    <Notice
      tone={isFree ? 'success' : 'warning'}
      title={isFree ? 'Der Zeitraum ist frei' : 'Der Zeitraum ist nicht frei'}
    >
      <ConflictList conflicts={conflicts} />
      {children}
    </Notice>
  );
}
