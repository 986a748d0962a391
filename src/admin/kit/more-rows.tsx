import { MOST_ROWS } from '#domain/search/list-input';
import { Button } from './button';
import styles from './data-table.module.css';
import { Muted } from './layout';

interface MoreRowsProps {
  shown: number;
  total: number;
  pending?: boolean;
  onMore: () => void;
}

/** The end of a list that holds more than it shows. */
export function MoreRows({ shown, total, pending, onMore }: MoreRowsProps) {
  if (shown >= total) return null;
  return (
    <div className={styles.more}>
      <Muted>
        {shown.toLocaleString('de-DE')} von {total.toLocaleString('de-DE')}
      </Muted>
      {shown < MOST_ROWS && (
        <Button pending={pending} onClick={onMore}>
          Weitere anzeigen
        </Button>
      )}
    </div>
  );
}
