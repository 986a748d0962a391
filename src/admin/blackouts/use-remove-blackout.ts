import { formatStay } from '#domain/days/format-day';
import { useDeleteBlackout, type Blackout } from '#api/bookings/blackouts';
import { useAction } from '#kit';

export const formatPeriod = ({ startDate, endDate }: Blackout): string =>
  formatStay({ checkIn: startDate, checkOut: endDate });

export function useRemoveBlackout(onConfirmed?: () => void) {
  const deletion = useDeleteBlackout();
  const { run } = useAction();
  return (blackout: Blackout) =>
    run(
      () => {
        // A toast would lie behind the open dialog.
        onConfirmed?.();
        return deletion.mutateAsync(blackout.id);
      },
      {
        confirm: {
          title: 'Sperrtage wirklich löschen?',
          message: `Die Sperre für ${formatPeriod(blackout)} wird aufgehoben.`,
          danger: true,
        },
        errorPrefix: 'Fehler beim Löschen des Sperrtages',
        success: 'Sperrtage gelöscht',
      },
    );
}
