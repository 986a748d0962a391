import { awaitsTakeOver, type ImportedStay } from '#domain/calendars/imported-stay';
import type { StayIssue } from '#domain/calendars/stay-issues';
import { countNights } from '#domain/days/day';
import { formatNights, formatStay } from '#domain/days/format-day';
import { stayOf } from '#domain/stays/booked-stay';
import { Fact, Facts, Notice, Stack, TypedText } from '#kit';
import { IssueNotice } from './issue-notice';
import { StayBadge } from './stay-badge';

function explanationOf(stay: ImportedStay): string | undefined {
  if (stay.kind === 'ECHO') {
    return `${stay.portalName} wiederholt hier eine Belegung, die Sie schon kennen. Der Eintrag verschwindet von selbst, sobald das Portal die Nächte wieder freigibt.`;
  }
  if (stay.kind === 'BLOCK') {
    return `Hier hat niemand gebucht: ${stay.portalName} hat die Nächte nur gesperrt. Ob solche Sperren auch bei Ihnen gelten, wählen Sie in den Einstellungen des Portals.`;
  }
  if (!awaitsTakeOver(stay)) return undefined;
  return 'Die Nächte sind belegt. In Gästebeitrag und Umsatz zählt der Aufenthalt erst, wenn er als Buchung übernommen ist.';
}

export function StayDetails({
  stay,
  issues,
}: {
  stay: ImportedStay;
  issues: readonly StayIssue[];
}) {
  const dates = stayOf(stay);
  const explanation = explanationOf(stay);
  return (
    <Stack>
      {issues.map((issue) => (
        <IssueNotice key={issue.type} issue={issue} />
      ))}
      <Facts>
        <Fact label="Zeitraum">{formatStay(dates)}</Fact>
        <Fact label="Dauer">{formatNights(countNights(dates))}</Fact>
        <Fact label="Eintrag im Portal">{stay.summary}</Fact>
        <Fact label="Stand">
          <StayBadge stay={stay} issues={issues} />
        </Fact>
      </Facts>
      {stay.description && <TypedText>{stay.description}</TypedText>}
      {explanation && <Notice>{explanation}</Notice>}
    </Stack>
  );
}
