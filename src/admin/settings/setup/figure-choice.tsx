import type { Day } from '#domain/days/day';
import { isInEffect, type OpenFigure, type Reading } from '#domain/setup/open-figures';
import { surchargeOf } from '#domain/tariffs/surcharge';
import { currentTariff } from '#domain/texts/current-tariff';
import { useCompleteSetupStep } from '#api/settings/setup';
import { Button, Muted, Row, SAVE_FAILED, useAction } from '#kit';
import styles from './setup.module.css';
import type { SetupFacts } from './use-setup-facts';

export function FigureChoice({
  figure,
  facts,
  today,
}: {
  figure: OpenFigure;
  facts: SetupFacts;
  today: Day;
}) {
  const complete = useCompleteSetupStep(today);
  const { run, pending } = useAction();
  const tariff = currentTariff(today, facts.tariffs);
  const current = figure.readings.find((reading) =>
    isInEffect(reading, facts.settings, tariff && surchargeOf(tariff)),
  );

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
