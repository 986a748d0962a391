import { serviceItemInput } from '#domain/services/service-input';
import { SERVICE_UNITS, TAX_CLASS_LABELS } from '#domain/services/service-values';
import type { ServiceItem } from '#api/services/services';
import { fetchServiceItem, useSaveServiceItem } from '#api/services/write-services';
import {
  AmountField,
  CheckboxField,
  Columns,
  FormDialog,
  NumberField,
  optionsOf,
  SelectField,
  TextAreaField,
  TextField,
  TimeField,
  useEditForm,
  type Option,
  WeekdaysField,
} from '#kit';

interface ServiceDialogProps {
  item?: ServiceItem;
  categories: readonly Option[];
  /** What a new service starts with. */
  preset: { categoryId: string | null; displayOrder: number };
  onClose: () => void;
}

const UNITS = SERVICE_UNITS.map((unit) => ({ value: unit, label: unit }));

export function ServiceDialog({ item, categories, preset, onClose }: ServiceDialogProps) {
  const write = useSaveServiceItem();
  const { form, save } = useEditForm(serviceItemInput, {
    record: item,
    valuesOf: (stored) => ({ ...stored, unit: SERVICE_UNITS.find((unit) => unit === stored.unit) }),
    blank: { ...preset, isActive: true, taxClass: 'STANDARD' },
    load: fetchServiceItem,
  });
  return (
    <FormDialog
      title={item ? 'Service bearbeiten' : 'Neuer Service'}
      {...{ form, onClose }}
      errorPrefix="Fehler beim Speichern des Services"
      onSubmit={(values) =>
        save(values, (input, { name, categoryId, basePrice, unit }) =>
          write.mutateAsync({ ...input, name, categoryId, basePrice, unit }),
        )
      }
    >
      <TextField name="name" label="Name" required />
      <SelectField
        name="categoryId"
        label="Kategorie"
        required
        options={categories}
        emptyLabel="Bitte wählen"
      />
      <Columns>
        <AmountField name="basePrice" label="Preis" required />
        <SelectField
          name="unit"
          label="Einheit"
          required
          options={UNITS}
          emptyLabel="Bitte wählen"
        />
      </Columns>
      <TextAreaField
        name="description"
        label="Beschreibung"
        rows={2}
        hint="Preis und Zeiten ergänzt die Website von selbst."
      />
      <SelectField
        name="taxClass"
        label="Art der Leistung"
        options={optionsOf(TAX_CLASS_LABELS)}
        hint="Bestimmt den Steuersatz auf der Rechnung."
      />
      <CheckboxField
        name="guestCanOrder"
        label="Gäste können ihn auf ihrer Buchungsseite bestellen"
      />
      <Columns>
        <NumberField
          name="orderDaysBefore"
          label="Vorlauf"
          unit="Tage"
          hint="Leer oder 1: am Vortag."
        />
        <TimeField name="orderByTime" label="Bestellschluss" />
      </Columns>
      <Columns>
        <TimeField name="servedFrom" label="Serviert ab" />
        <TimeField name="servedUntil" label="Serviert bis" />
      </Columns>
      <WeekdaysField name="weekdays" label="Nur an diesen Tagen (ohne Auswahl: täglich)" />
      <NumberField name="displayOrder" label="Anzeigereihenfolge" />
      <CheckboxField name="isActive" label="Aktiv" />
    </FormDialog>
  );
}
