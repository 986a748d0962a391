import { useEffect, useRef } from 'react';
import { missingTariffs } from '#domain/tariffs/tariff-years';
import { useCreateStandardData } from '#api/settings/standard-data';
import { useTariffs } from '#api/tariffs/tariffs';
import { describeError, Notice, useCurrentDay } from '#kit';

export const STANDARD_PRICES_FAILED = 'Fehler beim Anlegen der Standard-Preise';

/** Fills the years that have no prices, once per visit: never while the hosts are clearing one. */
export function MissingYears() {
  const { data: tariffs } = useTariffs();
  const today = useCurrentDay();
  const { mutate, data: added, error } = useCreateStandardData();
  const checked = useRef(false);
  const isIncomplete = tariffs && missingTariffs(tariffs, today).length > 0;

  useEffect(() => {
    if (isIncomplete === undefined || checked.current) return;
    checked.current = true;
    if (isIncomplete) mutate({});
  }, [isIncomplete, mutate]);

  if (error && isIncomplete)
    return <Notice tone="danger">{describeError(STANDARD_PRICES_FAILED, error)}</Notice>;
  if (!added?.tariffs) return null;
  return (
    <Notice>
      Für Jahre ohne Preise wurden welche angelegt. Bitte prüfen Sie, ob sie so gelten sollen.
    </Notice>
  );
}
