import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { alerts } from '#ui/alerts';
import { Badge } from './badge';
import { IconButton } from './button';
import { useAction } from './use-action';
import { useSession } from './session';
import styles from './record-actions.module.css';

interface RecordActionsProps {
  name: string;
  onEdit: () => void;
  /** Without it the record can only be edited. */
  onDelete?: () => Promise<unknown>;
  errorPrefix: string;
  /** What else the question before deleting should say. */
  consequence: string;
  /** Why this record cannot be deleted: said instead of asking. */
  obstacle?: string;
  children?: ReactNode;
}

/** Edit for everyone; delete for admins, after a question. */
export function RecordActions(props: RecordActionsProps) {
  const { name, onEdit, onDelete, errorPrefix, consequence, obstacle, children } = props;
  const { isAdmin } = useSession();
  const { run, pending } = useAction();

  function remove(deletion: () => Promise<unknown>) {
    if (obstacle) return void alerts.error(obstacle);
    const confirm = { title: `„${name}“ wirklich löschen?`, message: consequence, danger: true };
    run(deletion, { errorPrefix, confirm, success: `„${name}“ wurde gelöscht.` });
  }

  return (
    <div className={styles.actions}>
      {children}
      <IconButton icon={Pencil} label={`${name} bearbeiten`} onClick={onEdit} />
      {isAdmin && onDelete && (
        <IconButton
          icon={Trash2}
          label={`${name} löschen`}
          pending={pending}
          onClick={() => remove(onDelete)}
        />
      )}
    </div>
  );
}

export const ActiveBadge = ({ isActive }: { isActive?: boolean | null }) =>
  isActive ? <Badge tone="success">Aktiv</Badge> : <Badge>Inaktiv</Badge>;
