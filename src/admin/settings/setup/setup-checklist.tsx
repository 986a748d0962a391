import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useCompleteSetupStep } from '#api/settings/setup';
import type { TodayParts } from '#api/today/today';
import {
  Badge,
  Button,
  Muted,
  Panel,
  QueryFrame,
  SAVE_FAILED,
  useAction,
  useCurrentDay,
  useTodayPart,
} from '#kit';
import { ImportLink } from '../../moving-in/import-link';
import { FigureChoice } from './figure-choice';
import styles from './setup.module.css';

function Task(props: { title: string; detail: string; to: string; children?: ReactNode }) {
  return (
    <div className={styles.step}>
      <div>
        <Link to={props.to}>{props.title}</Link>
        <Muted>{props.detail}</Muted>
      </div>
      {props.children}
    </div>
  );
}

function ExistingBookingsTask() {
  const complete = useCompleteSetupStep(useCurrentDay());
  const { run, pending } = useAction();
  const tick = () =>
    run(() => complete.mutateAsync({ id: 'existingBookings' }), { errorPrefix: SAVE_FAILED });
  return (
    <Task
      title="Bestehende Buchungen eintragen"
      detail="Sonst zeigt der Kalender deren Nächte als frei."
      to="/admin/bookings"
    >
      <ImportLink />
      <Button small pending={pending} onClick={tick}>
        Alle sind eingetragen
      </Button>
    </Task>
  );
}

function OpenSteps({ tasks, figures, asksForBookings }: TodayParts['setup']) {
  const count = tasks.length + figures.length + (asksForBookings ? 1 : 0);
  if (count === 0) return null;
  return (
    <Panel title="Einrichtung" actions={<Badge tone="warning">{count} offen</Badge>}>
      <Muted>Das fehlt noch, bevor Gäste sich auf die Website verlassen können.</Muted>
      {tasks.map((task) => (
        <Task key={task.title} {...task} />
      ))}
      {asksForBookings && <ExistingBookingsTask />}
      {figures.map((figure) => (
        <FigureChoice key={figure.id} figure={figure} />
      ))}
    </Panel>
  );
}

export function SetupChecklist() {
  const query = useTodayPart('setup');
  // Most days there is nothing to show, so nothing holds a place for it while it loads.
  if (!query.data && !query.error) return null;
  return (
    <QueryFrame query={query} errorPrefix="Fehler beim Prüfen der Einrichtung">
      {(steps) => <OpenSteps {...steps} />}
    </QueryFrame>
  );
}
