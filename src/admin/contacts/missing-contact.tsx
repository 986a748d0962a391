import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { useHeirId } from '#api/contacts/twins';
import { QueryFrame } from '#kit';

/** Old notifications and bookmarks name contacts that were merged since. `children` is for any other. */
export function MissingContact({ id, children }: { id: string; children: ReactNode }) {
  const { search } = useLocation();
  return (
    <QueryFrame query={useHeirId(id)} errorPrefix="Fehler beim Laden des Kontakts" empty={children}>
      {(heirId) => <Navigate replace to={`/admin/contacts/${heirId}${search}`} />}
    </QueryFrame>
  );
}
