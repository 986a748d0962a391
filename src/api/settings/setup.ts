import type { Day } from '#domain/days/day';
import type { Reading } from '#domain/setup/open-figures';
import { SETUP_PROGRESS, type SetupProgress } from '#domain/setup/setup-progress';
import { withSurcharge } from '#domain/tariffs/surcharge';
import { staff } from '../client';
import { useWrite } from '../use-write';
import { saveSetting } from './setting';
import { saveTariff } from '../tariffs/write-tariffs';

async function applyReading(reading: Reading, today: Day): Promise<void> {
  if ('settingKey' in reading) {
    await saveSetting(reading.settingKey, reading.value);
    return;
  }
  const tariffs = await staff.all((client, page) => client.models.PricingConfig.list(page));
  for (const tariff of withSurcharge(tariffs, reading.surchargeEuros, today)) {
    const { id, version, name, validFrom, validTo, baseRatePerNight, shortStayRatePerNight } =
      tariff;
    await saveTariff({
      id,
      version,
      name,
      validFrom,
      validTo,
      baseRatePerNight,
      shortStayRatePerNight,
    });
  }
}

/** The step is ticked off last, so one that fails half way stays on the list and can be repeated. */
export const useCompleteSetupStep = (today: Day) =>
  useWrite(async ({ id, reading }: { id: keyof SetupProgress; reading?: Reading }) => {
    if (reading) await applyReading(reading, today);
    await saveSetting(SETUP_PROGRESS.key, { [id]: true });
  });
