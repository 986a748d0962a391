import { useChosenRegions } from '#api/holidays/holiday-regions';
import { LoadFailure, Muted } from '#kit';
import styles from './holidays.module.css';

/** The licence asks for this wherever the holidays are shown. */
export function HolidaySource() {
  return (
    <Muted>
      Schulferien von{' '}
      <a href="https://www.openholidaysapi.org" target="_blank" rel="noreferrer">
        OpenHolidays
      </a>
      , Lizenz{' '}
      <a href="https://opendatacommons.org/licenses/odbl/1-0/" target="_blank" rel="noreferrer">
        ODbL
      </a>
      .
    </Muted>
  );
}

export function HolidayLegend() {
  const regions = useChosenRegions();
  const isIncomplete = regions.data?.some(({ fetchedAt }) => !fetchedAt);
  return (
    <>
      <div className={styles.legend}>
        <span>
          <span className={styles.day} data-holiday="public" /> Feiertag
        </span>
        <span>
          <span className={styles.day} data-holiday="school" /> Schulferien
          {isIncomplete && ' (noch nicht alle abgerufen)'}
        </span>
        <HolidaySource />
      </div>
      <LoadFailure query={regions} errorPrefix="Fehler beim Laden der Schulferien" />
    </>
  );
}
