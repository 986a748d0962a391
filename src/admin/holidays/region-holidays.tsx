import { Pencil, Plus, RefreshCw, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { formatInstant } from '#domain/days/format-day';
import { HOLIDAY_REGIONS } from '#domain/holidays/regions';
import { correctedHolidays, type HolidayCorrection } from '#domain/holidays/school-holidays';
import { formatDayRange } from '#domain/tariffs/coverage';
import { useChooseRegion, useCorrectHoliday, type Region } from '#api/holidays/holiday-regions';
import {
  Badge,
  Button,
  DataTable,
  IconButton,
  Muted,
  Notice,
  Row,
  Stack,
  useAction,
  useCurrentDay,
  type Column,
} from '#kit';
import { HolidayDialog, HOLIDAYS_FAILED } from './holiday-dialog';
import styles from './holidays.module.css';

type Listed = ReturnType<typeof correctedHolidays>[number];

function ResetButton({ region, holiday }: { region: string; holiday: Listed }) {
  const correct = useCorrectHoliday();
  const { run } = useAction();
  const { id, name, from, to } = holiday;
  const confirm = { title: `Ihre Angabe zu „${name}“ verwerfen?`, confirmLabel: 'Verwerfen' };
  const reset = () => correct.mutateAsync({ region, id, name, from, to, reset: true });
  return (
    <IconButton
      icon={Undo2}
      label={`Korrektur von ${name} verwerfen`}
      onClick={() => run(reset, { confirm, errorPrefix: HOLIDAYS_FAILED })}
    />
  );
}

export function RegionHolidays({ region }: { region: Region }) {
  const today = useCurrentDay();
  const choose = useChooseRegion();
  const { run, pending } = useAction();
  const [editing, setEditing] = useState<{ holiday?: HolidayCorrection }>();
  const name = HOLIDAY_REGIONS[region.id];
  const coming = correctedHolidays(region).filter(
    ({ to, isCorrected }) => isCorrected || to >= today,
  );
  const setChosen = (isChosen: boolean) =>
    run(() => choose.mutateAsync({ region: region.id, isChosen }), {
      errorPrefix: HOLIDAYS_FAILED,
    });

  const columns: Column<Listed>[] = [
    {
      header: 'Ferien',
      cell: (holiday) => (
        <>
          {holiday.name}{' '}
          {holiday.isCorrected && (
            <Badge tone="info">{holiday.isHidden ? 'Ausgeblendet' : 'Ihre Angabe'}</Badge>
          )}
        </>
      ),
    },
    { header: 'Zeitraum', cell: formatDayRange },
    {
      header: 'Aktionen',
      align: 'end',
      cell: (holiday) => (
        <Row>
          <IconButton
            icon={Pencil}
            label={`${holiday.name} korrigieren`}
            onClick={() => setEditing({ holiday })}
          />
          {holiday.isCorrected && <ResetButton region={region.id} holiday={holiday} />}
        </Row>
      ),
    },
  ];
  return (
    <details className={styles.region}>
      <summary>
        {name} {region.problem && <Badge tone="warning">Abruf fehlgeschlagen</Badge>}
      </summary>
      <Stack>
        {region.problem && (
          <Notice tone="warning">{region.problem} Was hier steht, bleibt erhalten.</Notice>
        )}
        <Muted>
          {region.fetchedAt
            ? `Abgerufen am ${formatInstant(region.fetchedAt)}.`
            : 'Noch nicht abgerufen.'}
        </Muted>
        {coming.length > 0 && (
          <DataTable
            label={`Schulferien ${name}`}
            columns={columns}
            rows={coming}
            rowKey={({ id }) => id}
          />
        )}
        <Row>
          <Button small icon={RefreshCw} pending={pending} onClick={() => setChosen(true)}>
            Jetzt abrufen
          </Button>
          <Button small icon={Plus} onClick={() => setEditing({})}>
            Ferien ergänzen
          </Button>
          <Button small disabled={pending} onClick={() => setChosen(false)}>
            Region abwählen
          </Button>
        </Row>
      </Stack>
      {editing && (
        <HolidayDialog region={region.id} {...editing} onClose={() => setEditing(undefined)} />
      )}
    </details>
  );
}
