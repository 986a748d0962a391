import { Copy, Link2 } from 'lucide-react';
import { useId } from 'react';
import { HOSTS_EXPORT } from '#domain/calendars/calendar-values';
import { formatInstant } from '#domain/days/format-day';
import {
  useExportAddresses,
  useSaveCalendarExport,
  type ExportAddress as Address,
} from '#api/calendars/exports';
import { alerts } from '#ui/alerts';
import { Button, Muted, QueryFrame, Row, useAction } from '#kit';
import styles from './export-address.module.css';

interface Props {
  id: string;
  label: string;
}

const RENEW = {
  title: 'Neue Adresse erzeugen?',
  message:
    'Die bisherige Adresse gilt dann nicht mehr. Bitte tragen Sie die neue gleich an ihrer Stelle ein.',
  confirmLabel: 'Neue Adresse erzeugen',
};

const REVOKE = {
  title: 'Adresse widerrufen?',
  message: 'Wer diese Adresse nutzt, erfährt dann von keiner Buchung mehr.',
  confirmLabel: 'Widerrufen',
  danger: true,
};

function useExportActions(id: string) {
  const save = useSaveCalendarExport();
  const { run, pending } = useAction();
  const errorPrefix = 'Fehler beim Ändern der Adresse';
  const set = (enabled: boolean) => () => save.mutateAsync({ id, enabled });
  return {
    pending,
    create: () => run(set(true), { errorPrefix }),
    renew: () => run(set(true), { errorPrefix, confirm: RENEW, success: 'Die neue Adresse gilt.' }),
    revoke: () =>
      run(set(false), { errorPrefix, confirm: REVOKE, success: 'Die Adresse ist widerrufen.' }),
  };
}

async function copy(url: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(url);
    alerts.success('Die Adresse ist kopiert.');
  } catch {
    alerts.warning(
      'Der Browser erlaubt das Kopieren nicht. Bitte markieren Sie die Adresse selbst.',
    );
  }
}

function WorkingAddress({ id, label, address }: Props & { address: Address }) {
  const { pending, renew, revoke } = useExportActions(id);
  const inputId = useId();
  const { url, lastReadAt } = address;
  return (
    <div className={styles.address}>
      <label htmlFor={inputId}>{label}</label>
      <div className={styles.line}>
        <input
          id={inputId}
          name="exportUrl"
          readOnly
          value={url}
          onFocus={({ target }) => target.select()}
        />
        <Button icon={Copy} onClick={() => void copy(url)}>
          Kopieren
        </Button>
      </div>
      <Row>
        {id === HOSTS_EXPORT ? (
          <a href={url.replace(/^https?:/, 'webcal:')}>Auf diesem Gerät abonnieren</a>
        ) : (
          <Muted>
            {lastReadAt
              ? `Zuletzt gelesen am ${formatInstant(lastReadAt)} Uhr.`
              : 'Das Portal hat sie noch nicht gelesen.'}
          </Muted>
        )}
        <Row>
          <Button small variant="quiet" pending={pending} onClick={renew}>
            Neue Adresse
          </Button>
          <Button small variant="quiet" disabled={pending} onClick={revoke}>
            Widerrufen
          </Button>
        </Row>
      </Row>
    </div>
  );
}

function MissingAddress({ id }: Pick<Props, 'id'>) {
  const { pending, create } = useExportActions(id);
  return (
    <Row>
      <Button icon={Link2} pending={pending} onClick={create}>
        Adresse erzeugen
      </Button>
      {id !== HOSTS_EXPORT && (
        <Muted>Ohne sie erfährt das Portal nichts von Ihren Buchungen.</Muted>
      )}
    </Row>
  );
}

/** The secret address at which a portal, or the hosts' phone, reads our calendar. */
export function ExportAddress({ id, label }: Props) {
  return (
    <QueryFrame query={useExportAddresses()} errorPrefix="Fehler beim Laden der Adresse">
      {(addresses) => {
        const address = addresses.get(id);
        return address ? (
          <WorkingAddress id={id} label={label} address={address} />
        ) : (
          <MissingAddress id={id} />
        );
      }}
    </QueryFrame>
  );
}
