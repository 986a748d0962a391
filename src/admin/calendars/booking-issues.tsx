import { useImportedStays } from '#api/calendars/imported-stays';
import { currentDay, describeError, Notice } from '#kit';
import { IssueNotice } from './issue-notice';

/** What the portals' calendars have against one booking, for its page. */
export function BookingIssues({ bookingId }: { bookingId: string }) {
  const today = currentDay();
  const { data, error } = useImportedStays(today, today);
  if (error) {
    return (
      <Notice tone="warning">
        {describeError('Fehler beim Laden der Portal-Aufenthalte', error)}
      </Notice>
    );
  }
  return data?.issues
    .filter(({ concerns }) => concerns.includes(bookingId))
    .map((issue) => <IssueNotice key={`${issue.stay.id}/${issue.type}`} issue={issue} />);
}
