import type { Reading } from '#domain/setup/open-figures';
import { useCompleteSetupStep } from '#api/settings/setup';
import type { TodayParts } from '#api/today/today';
import { Button, Muted, Row, SAVE_FAILED, useAction, useCurrentDay } from '#kit';
import styles from './setup.module.css';

export function FigureChoice({ figure }: { figure: TodayParts['setup']['figures'][number] }) {
  const complete = useCompleteSetupStep(useCurrentDay());
  const { run, pending } = useAction();
  const { current } = figure;

  const button = (label: string, reading?: Reading) => (
    <Button
      key={label}
      small
      disabled={pending}
      onClick={() =>
        run(() => complete.mutateAsync({ id: figure.id, reading }), {
          errorPrefix: SAVE_FAILED,
          success: `Festgelegt: ${label}`,
        })
      }
    >
      {label}
    </Button>
  );
  return (
    <div role="group" aria-label={figure.question} className={styles.step}>
      <div>
        <strong>{figure.question}</strong>
        <Muted>Zurzeit gilt: {current?.label ?? 'Ihr eigener Wert'}</Muted>
      </div>
      <Row>
        {figure.readings.map((reading) => button(reading.label, reading))}
        {!current && button('Eigenen Wert behalten')}
      </Row>
    </div>
  );
}
