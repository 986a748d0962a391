import { isInEffect, OPEN_FIGURES } from '#domain/setup/open-figures';
import { surchargeOf } from '#domain/tariffs/surcharge';
import { currentTariff } from '#domain/texts/current-tariff';
import type { Asking } from './asking';
import { loadSetupFacts } from './setup-facts';
import { openTasks } from './setup-tasks';

/** The open steps of the set-up checklist. */
export async function setup(asking: Asking) {
  const facts = await loadSetupFacts(asking);
  const tariff = currentTariff(asking.today, facts.tariffs);
  const surcharge = tariff && surchargeOf(tariff);
  return {
    tasks: openTasks(facts, asking.today),
    asksForBookings: !facts.progress.existingBookings,
    figures: OPEN_FIGURES.filter(({ id }) => !facts.progress[id]).map((figure) => ({
      ...figure,
      current: figure.readings.find((reading) => isInEffect(reading, facts.settings, surcharge)),
    })),
  };
}
