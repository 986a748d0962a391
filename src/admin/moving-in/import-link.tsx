import { Link } from 'react-router-dom';
import { useSession } from '#kit';

export function ImportLink() {
  if (!useSession().isAdmin) return null;
  return <Link to="/admin/settings?tab=import">Aus Excel oder einem Portal übernehmen</Link>;
}
