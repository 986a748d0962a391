import { Link } from 'react-router-dom';
import styles from './brand.module.css';

/** The mark and the name, leading to the home page. */
export function Brand({ reloadDocument }: { reloadDocument?: boolean }) {
  return (
    <Link to="/" className={styles.brand} reloadDocument={reloadDocument}>
      <img src="/favicon.svg" alt="" width={40} height={40} />
      Lüttje Koje
    </Link>
  );
}
