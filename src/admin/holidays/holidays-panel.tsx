import { useState } from 'react';
import { HOLIDAY_REGIONS } from '#domain/holidays/regions';
import { useChooseRegion, useChosenRegions, type Region } from '#api/holidays/holiday-regions';
import { Button, FilterSelect, Muted, optionsOf, Panel, QueryFrame, Row, useAction } from '#kit';
import { HOLIDAYS_FAILED } from './holiday-dialog';
import { HolidaySource } from './holiday-legend';
import { RegionHolidays } from './region-holidays';

function AddRegion({ chosen }: { chosen: readonly Region[] }) {
  const choose = useChooseRegion();
  const { run, pending } = useAction();
  const [picked, pick] = useState<string>();
  const options = optionsOf(HOLIDAY_REGIONS).filter(
    ({ value }) => !chosen.some(({ id }) => id === value),
  );
  const region = (options.find(({ value }) => value === picked) ?? options[0])?.value;
  if (!region) return null;
  const add = () =>
    run(() => choose.mutateAsync({ region, isChosen: true }), { errorPrefix: HOLIDAYS_FAILED });
  return (
    <Row>
      <FilterSelect
        name="region"
        label="Weitere Region"
        options={options}
        value={region}
        onChange={pick}
      />
      <Button pending={pending} onClick={add}>
        Region hinzufügen
      </Button>
    </Row>
  );
}

export function HolidaysPanel() {
  const regions = useChosenRegions();
  return (
    <Panel title="Schulferien">
      <Muted>
        Ihre Kalender zeigen die Ferien dieser Regionen und die Feiertage der gewählten
        Bundesländer. Die Ferien werden jede Woche abgerufen; Fehler darin können Sie korrigieren.
      </Muted>
      <QueryFrame query={regions} errorPrefix="Fehler beim Laden der Schulferien">
        {(chosen) => (
          <>
            <div>
              {chosen.map((region) => (
                <RegionHolidays key={region.id} region={region} />
              ))}
            </div>
            <AddRegion chosen={chosen} />
          </>
        )}
      </QueryFrame>
      <HolidaySource />
    </Panel>
  );
}
