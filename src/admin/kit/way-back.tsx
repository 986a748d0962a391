import { useEffect, type MouseEvent, type ReactNode } from 'react';
import { Link, useLocation, useNavigate } from 'react-router-dom';

/** The path of each history entry, by the number that the router gives it. */
const paths = new Map<number, string>();
const entryNumber = () => (history.state as { idx?: number } | null)?.idx ?? NaN;

export function useNoteVisit(): void {
  const { key, pathname } = useLocation();
  useEffect(() => void paths.set(entryNumber(), pathname), [key, pathname]);
}

/**
 * A link to the page above. Where the user has just come from there it goes Back, to the list as
 * it was left: on a phone's home screen the back office has no other Back button.
 */
export function WayBack({ to, children }: { to: string; children: ReactNode }) {
  const navigate = useNavigate();
  function goBack(event: MouseEvent) {
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
    if (opensElsewhere || paths.get(entryNumber() - 1) !== to) return;
    event.preventDefault();
    void navigate(-1);
  }
  return (
    <Link to={to} onClick={goBack}>
      {children}
    </Link>
  );
}
