import { useWatch } from 'react-hook-form';
import { formatEuros } from '#domain/money/cents';
import { newTariffStart } from '#domain/tariffs/new-tariff';
import { surchargeOf } from '#domain/tariffs/surcharge';
import { tariffInput } from '#domain/tariffs/tariff-input';
import { useTariffs, type PricingConfig } from '#api/tariffs/tariffs';
import { fetchTariff, useSaveTariff } from '#api/tariffs/write-tariffs';
import { alerts } from '#ui/alerts';
import {
  AmountField,
  CheckboxField,
  Columns,
  DayField,
  FormDialog,
  Muted,
  Notice,
  NumberField,
  TextAreaField,
  TextField,
  useCurrentDay,
  useEditForm,
  WeekdaysField,
} from '#kit';
import { FollowBaseRate } from './follow-base-rate';
import { PriorityField } from './priority-field';

/** The short-stay rate is a price of its own, and is easily forgotten when the base rate rises. */
function Surcharge() {
  const rates = useWatch<{
    baseRatePerNight: number | null;
    shortStayRatePerNight: number | null;
  }>();
  const { baseRatePerNight, shortStayRatePerNight } = rates;
  const surcharge =
    baseRatePerNight == null ? undefined : surchargeOf({ baseRatePerNight, shortStayRatePerNight });
  if (surcharge === undefined)
    return <Muted>Ohne eigenen Preis kostet ein Kurzaufenthalt den Grundpreis.</Muted>;
  if (surcharge < 0)
    return (
      <Notice tone="warning">Ein Kurzaufenthalt ist pro Nacht billiger als der Grundpreis.</Notice>
    );
  return <Muted>Das ist ein Zuschlag von {formatEuros(surcharge)} pro Nacht.</Muted>;
}

export function TariffDialog({ tariff, onClose }: { tariff?: PricingConfig; onClose: () => void }) {
  const write = useSaveTariff();
  const { data: tariffs = [] } = useTariffs();
  const { fields, surcharge } = newTariffStart(tariffs, useCurrentDay());
  const { form, save } = useEditForm(tariffInput, {
    record: tariff,
    valuesOf: (stored) => stored,
    blank: fields,
    load: fetchTariff,
  });
  const others = tariffs.filter(({ id }) => id !== tariff?.id);
  return (
    <FormDialog
      title={tariff ? 'Preis bearbeiten' : 'Neuer Preis'}
      {...{ form, onClose }}
      errorPrefix="Fehler beim Speichern der Preiskonfiguration"
      onSubmit={async (values) => {
        await save(values, (input, { name, baseRatePerNight, validFrom, validTo }) =>
          write.mutateAsync({ ...input, name, baseRatePerNight, validFrom, validTo }),
        );
        alerts.success('Der Preis ist gespeichert.');
      }}
    >
      <TextField name="name" label="Name" required hint="Steht so auf der Preisseite." />
      <Columns>
        <DayField name="validFrom" label="Gültig ab" required />
        <DayField name="validTo" label="Gültig bis" required />
      </Columns>
      <AmountField name="baseRatePerNight" label="Grundpreis pro Nacht" required />
      <Columns>
        <AmountField
          name="extraPersonRate"
          label="Weiteres Kind"
          hint="Pro Nacht; leer: kostenlos."
        />
        <AmountField
          name="extraAdultRate"
          label="Weiterer Erwachsener"
          hint="Pro Nacht; leer: wie ein Kind."
        />
      </Columns>
      <Columns>
        <NumberField name="minimumStay" label="Mindestaufenthalt" unit="Nächte" />
        <NumberField name="maxGuests" label="Höchstzahl der Gäste" />
      </Columns>
      <WeekdaysField name="arrivalDays" label="Anreisetage (ohne Auswahl: jeder Tag)" />
      <Columns>
        <NumberField name="shortStayNights" label="Kurzaufenthalt bis" unit="Nächte" />
        <AmountField name="shortStayRatePerNight" label="Kurzaufenthaltspreis" hint="Pro Nacht." />
      </Columns>
      {!tariff && surcharge !== undefined && <FollowBaseRate surcharge={surcharge} />}
      <Surcharge />
      <AmountField
        name="cleaningFee"
        label="Reinigungsgebühr"
        hint="Einmalig, und nur bei einem Kurzaufenthalt."
      />
      <TextAreaField name="description" label="Beschreibung" rows={2} />
      <Columns>
        <CheckboxField name="isActive" label="Aktiv" />
        <CheckboxField name="isSpecialOffer" label="Sonderangebot" />
      </Columns>
      <PriorityField others={others} isNew={!tariff} />
    </FormDialog>
  );
}
