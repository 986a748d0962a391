import { isFree } from '#domain/availability/free-stays';
import { turnoverDaysOnRequest } from '#domain/availability/turnover';
import type { Day, Stay } from '#domain/days/day';
import { formatDay } from '#domain/days/format-day';
import { Notice } from '#ui/notice';
import { FreeInstead } from './free-instead';
import { useTaken } from './use-taken';

interface StayAvailabilityProps {
  stay: Stay;
  today: Day;
  onPick: (stay: Stay) => void;
}

/** Whether a stay is free, and the nearest free ones of the same length when it is not. */
export function StayAvailability({ stay, today, onPick }: StayAvailabilityProps) {
  const { taken, error, turnover } = useTaken();
  if (error)
    return (
      <Notice tone="warning">
        Ob diese Tage frei sind, ist gerade unbekannt. Fragen Sie gern trotzdem an.
      </Notice>
    );
  if (!taken) return <Notice tone="info">Die Belegung wird geprüft …</Notice>;

  if (!isFree(stay, taken)) return <FreeInstead wanted={stay} {...{ taken, today, onPick }} />;

  const onRequest = turnoverDaysOnRequest(stay, taken, turnover).map(formatDay);
  return (
    <Notice tone="success">
      Diese Nächte sind frei.
      {onRequest.length > 0 &&
        ` Am ${onRequest.join(' und am ')} wechseln die Gäste; An- oder Abreise ist dann auf Anfrage möglich.`}
    </Notice>
  );
}
