import { Link } from 'react-router-dom';
import { serviceText } from '#domain/bookings/service-input';
import { shortDay } from '#domain/days/day-wording';
import type { KitchenWeek, Serving } from '#domain/kitchen/kitchen-week';
import { kitchenList, type Portion } from '#domain/offers/kitchen-list';
import { clockText } from '#domain/texts/wording';
import { Columns, Muted, Panel } from '#kit';
import styles from './week-sheet.module.css';

function Totals({ title, portions }: { title: string; portions: Portion[] }) {
  if (portions.length === 0) return null;
  return (
    <Panel title={title}>
      <ul className={styles.totals}>
        {portions.map((portion) => (
          <li key={portion.name}>{serviceText(portion)}</li>
        ))}
      </ul>
    </Panel>
  );
}

function Servings({ servings }: { servings: Serving[] }) {
  if (servings.length === 0) return <Muted>Nichts bestellt</Muted>;
  return servings.map(({ bookingId, guest, time, portions, dietNotes, notes }) => (
    <div key={`${bookingId}/${time}`} className={styles.serving}>
      <strong>
        {time && `${clockText(time)}: `}
        {kitchenList(portions)}
      </strong>
      {' für '}
      <Link to={`/admin/bookings/${bookingId}?tab=extras`}>{guest}</Link>
      {dietNotes.length > 0 && <p className={styles.diet}>Beachten: {dietNotes.join('; ')}</p>}
      {notes.length > 0 && <p>{notes.join('; ')}</p>}
    </div>
  ));
}

export function WeekSheet({ week }: { week: KitchenWeek }) {
  return (
    <>
      <Columns wide>
        <Totals title="Für den Einkauf" portions={week.shopping} />
        <Totals title="Außerdem bereitzustellen" portions={week.other} />
      </Columns>
      {week.undated.length > 0 && (
        <Panel title="Ohne Tag bestellt">
          <Muted>Gilt für den ganzen Aufenthalt und ist oben nicht mitgezählt.</Muted>
          <Servings servings={week.undated} />
        </Panel>
      )}
      <Panel>
        <table className={styles.days} aria-label="Bestellungen nach Tagen">
          <tbody>
            {week.days.map(({ day, servings }) => (
              <tr key={day}>
                <th scope="row">{shortDay(day)}</th>
                <td>
                  <Servings servings={servings} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Panel>
    </>
  );
}
