import { useState } from 'react';
import { keysOf } from '#domain/keys-of';
import {
  GUEST_MAILS_SETTING,
  type GuestMailsSetting,
} from '#domain/timed-mails/guest-mails-setting';
import { TIMED_MAILS, type TimedMailKind } from '#domain/timed-mails/timed-mail-kinds';
import { useSetting } from '#api/settings/setting';
import {
  Badge,
  DataTable,
  LOAD_FAILED,
  Muted,
  NumberField,
  Panel,
  QueryFrame,
  SettingForm,
  Stack,
  type Column,
} from '#kit';
import { TimedMailDialog } from './timed-mail-dialog';

function timing(kind: TimedMailKind, days: number): string {
  const unit = TIMED_MAILS[kind].days;
  if (!unit) return 'nach dem Eintragen';
  return `${days} ${days === 1 ? unit.replace('Tage', 'Tag') : unit}`;
}

const columnsFor = (setting: GuestMailsSetting): Column<TimedMailKind>[] => [
  { header: 'E-Mail', cell: (kind) => TIMED_MAILS[kind].label },
  { header: 'Wann', cell: (kind) => timing(kind, setting[kind].days) },
  {
    header: 'Versand',
    cell: (kind) =>
      setting[kind].enabled ? <Badge tone="success">Eingeschaltet</Badge> : <Badge>Aus</Badge>,
  },
];

function TimedMails() {
  const query = useSetting(GUEST_MAILS_SETTING);
  const [editing, setEditing] = useState<TimedMailKind>();
  return (
    <Panel title="Automatische E-Mails">
      <Muted>
        Jede geht höchstens einmal pro Buchung hinaus, zwischen 8 und 20 Uhr, und nie bei einer
        stornierten oder stummgeschalteten Buchung. Wählen Sie eine aus, um sie zu lesen, zu ändern
        und einzuschalten.
      </Muted>
      <QueryFrame query={query} errorPrefix={LOAD_FAILED}>
        {(stored) => (
          <>
            <DataTable
              label="Automatische E-Mails"
              rows={keysOf(TIMED_MAILS)}
              rowKey={(kind) => kind}
              columns={columnsFor(stored.value)}
              onRowClick={setEditing}
            />
            {editing && (
              <TimedMailDialog
                kind={editing}
                stored={stored}
                onClose={() => setEditing(undefined)}
              />
            )}
          </>
        )}
      </QueryFrame>
    </Panel>
  );
}

export function GuestMailsTab() {
  return (
    <Stack>
      <TimedMails />
      <SettingForm setting={GUEST_MAILS_SETTING} title="Angebote und Gästeseite">
        <NumberField name="offerDays" label="Angebote gelten" unit="Tage" required />
      </SettingForm>
    </Stack>
  );
}
