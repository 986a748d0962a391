import { useWatch } from 'react-hook-form';
import { daysBetween } from '#domain/days/day';
import { runsOf, type DayRange } from '#domain/days/day-runs';
import { LIMITS } from '#domain/limits';
import { tariffOn, type Tariff } from '#domain/pricing/tariff';
import { markedDaysInput } from '#domain/tariffs/price-days';
import { priceText } from '#domain/texts/wording';
import { usePublicSettings } from '#api/settings/public-settings';
import { usePriceDays } from '#api/tariffs/write-tariffs';
import { alerts } from '#ui/alerts';
import {
  AmountField,
  Columns,
  DayField,
  FormDialog,
  Muted,
  Notice,
  TextField,
  useZodForm,
} from '#kit';

export type Marked = DayRange & { name?: string };

function PricesSoFar({ tariffs }: { tariffs: readonly Tariff[] }) {
  const { from, to } = useWatch<DayRange>();
  if (!from || !to || to < from || daysBetween(from, to) > LIMITS.stayNights) return null;
  const prices = runsOf({ from, to }, (day) => tariffOn(day, tariffs)).map(({ value }) =>
    value ? `${priceText(value.baseRatePerNight)} (${value.name})` : 'kein Preis',
  );
  return (
    <Muted>
      Bisher: {[...new Set(prices)].join(', ')}. Mindestaufenthalt, Anreisetage und Zuschläge
      bleiben, wie sie sind.
    </Muted>
  );
}

interface MarkedDaysDialogProps {
  marked: Marked;
  tariffs: readonly Tariff[];
  onClose: () => void;
}

export function MarkedDaysDialog({ marked, tariffs, onClose }: MarkedDaysDialogProps) {
  const write = usePriceDays();
  const seasonRule = usePublicSettings().data?.stay.seasonRule;
  const form = useZodForm(markedDaysInput, { name: '', ...marked, rate: null });
  return (
    <FormDialog
      title="Preis festlegen"
      {...{ form, onClose }}
      errorPrefix="Fehler beim Speichern des Preises"
      onSubmit={async (input) => {
        await write.mutateAsync(input);
        alerts.success('Der Preis ist gespeichert.');
      }}
    >
      <AmountField name="rate" label="Preis pro Nacht" required />
      <Columns>
        <DayField name="from" label="Erste Nacht" required />
        <DayField name="to" label="Letzte Nacht" required />
      </Columns>
      <PricesSoFar tariffs={tariffs} />
      <TextField name="name" label="Name" hint="Steht so auf der Preisseite, etwa „Ostern“." />
      {seasonRule === 'ARRIVAL' && (
        <Notice tone="warning">
          Bei Ihnen bestimmt der Anreisetag den Preis aller Nächte. Wer vor diesen Tagen anreist,
          zahlt den neuen Preis also nicht. Ändern können Sie das unter „Aufenthalt“.
        </Notice>
      )}
    </FormDialog>
  );
}
