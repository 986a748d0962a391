import { CalendarX, Tags } from 'lucide-react';
import { OCCUPANCY_TITLE, PRICES_PATH, TARIFFS_TITLE, UPKEEP } from '#domain/upkeep/upkeep';
import { useSettleUpkeep } from '#api/upkeep/upkeep';
import { alerts } from '#ui/alerts';
import { Button, TodayRow, TodayRows, useAction, useSession } from '#kit';

function SettleButton({ id, label, success }: { id: string; label: string; success?: string }) {
  const { isAdmin } = useSession();
  const settlement = useSettleUpkeep();
  const { run, pending } = useAction();
  async function settle() {
    const remaining = await settlement.mutateAsync(id);
    if (remaining.length > 0) alerts.warning(`Bitte klären Sie noch: ${remaining.join(' ')}`);
    else if (success) alerts.success(success);
  }
  if (!isAdmin) return null;
  return (
    <Button
      small
      pending={pending}
      onClick={() => run(settle, { errorPrefix: 'Fehler beim Speichern' })}
    >
      {label}
    </Button>
  );
}

export function UpkeepToday() {
  return (
    <TodayRows part="upkeep" errorPrefix="Fehler beim Laden der täglichen Prüfung">
      {(open) => (
        <>
          {open[UPKEEP.occupancy] && (
            <TodayRow
              icon={CalendarX}
              tone="danger"
              title={OCCUPANCY_TITLE}
              detail={open[UPKEEP.occupancy]?.join(' ')}
              action={
                <SettleButton
                  id={UPKEEP.occupancy}
                  label="Kalender neu aufbauen"
                  success="Der Kalender stimmt wieder."
                />
              }
            />
          )}
          {open[UPKEEP.tariffs] && (
            <TodayRow
              icon={Tags}
              title={TARIFFS_TITLE}
              detail={open[UPKEEP.tariffs]?.join(' ')}
              to={PRICES_PATH}
              action={<SettleButton id={UPKEEP.tariffs} label="Geprüft" />}
            />
          )}
        </>
      )}
    </TodayRows>
  );
}
