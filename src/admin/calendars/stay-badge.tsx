import { IMPORTED_STAY_KIND_LABELS } from '#domain/calendars/calendar-values';
import { awaitsTakeOver, type ImportedStay } from '#domain/calendars/imported-stay';
import type { StayIssue } from '#domain/calendars/stay-issues';
import { Badge } from '#kit';

export function StayBadge({ stay, issues }: { stay: ImportedStay; issues: readonly StayIssue[] }) {
  const has = (type: StayIssue['type']) =>
    issues.some((issue) => issue.type === type && issue.stay.id === stay.id);
  if (has('CONFLICT')) return <Badge tone="danger">Überschneidung</Badge>;
  if (has('MOVED')) return <Badge tone="warning">Andere Daten</Badge>;
  if (stay.cancelledAt) return <Badge tone="warning">Im Portal storniert</Badge>;
  if (stay.bookingId) return <Badge tone="success">Übernommen</Badge>;
  if (awaitsTakeOver(stay)) return <Badge tone="info">Nicht übernommen</Badge>;
  if (stay.kind === 'BLOCK' || stay.kind === 'ECHO') {
    return <Badge>{IMPORTED_STAY_KIND_LABELS[stay.kind]}</Badge>;
  }
  return <Badge>Bereits erfasst</Badge>;
}
