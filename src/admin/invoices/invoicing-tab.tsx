import { Link } from 'react-router-dom';
import { TAX_MODE_LABELS } from '#domain/invoices/invoice-values';
import { INVOICING } from '#domain/invoices/invoicing-setting';
import {
  Columns,
  DayField,
  Notice,
  NumberField,
  optionsOf,
  RadioField,
  SettingForm,
  TextField,
} from '#kit';

export function InvoicingTab() {
  const intro = (
    <>
      Name, Anschrift, USt-IdNr. und Bankverbindung stehen unter{' '}
      <Link to="/admin/settings?tab=hosts">Ihre Angaben</Link>. Änderungen gelten nur für neue
      Rechnungen. Passt eine ausgestellte nicht mehr zur Besteuerung, steht das bei ihrer Buchung.
    </>
  );
  return (
    <>
      <SettingForm setting={INVOICING} title="Rechnungen und Umsatzsteuer" intro={intro}>
        <RadioField name="taxMode" label="Besteuerung" options={optionsOf(TAX_MODE_LABELS)} />
        <Columns>
          <DayField
            name="taxModeSince"
            label="Gilt seit"
            hint="Nur bei einem Wechsel: Aufenthalte, die vorher enden, fallen unter die andere Art."
          />
          <TextField
            name="taxNumber"
            label="Steuernummer"
            hint="Steht auf Rechnungen, nie auf der Website."
          />
        </Columns>
        <Columns>
          <NumberField name="reducedRate" label="Ermäßigter Steuersatz" unit="%" decimal required />
          <NumberField name="standardRate" label="Regelsteuersatz" unit="%" decimal required />
          <NumberField
            name="breakfastFoodShare"
            label="Speisenanteil am Frühstück"
            unit="%"
            decimal
            required
          />
        </Columns>
        <TextField
          name="closingNote"
          label="Schlusssatz"
          hint="Zum Beispiel ein Dank am Ende jeder Rechnung."
        />
      </SettingForm>
      <Notice title="Bitte mit Ihrer Steuerberatung klären">
        Ihre Rechnungen werden acht Jahre lang in einem Rechenzentrum in Irland aufbewahrt. Das
        müssen Sie Ihrem Finanzamt mitteilen (§&nbsp;14b Abs. 2 UStG). Ab 2028 brauchen
        Geschäftsreisende eine E-Rechnung; dieses Programm stellt PDF-Rechnungen aus.
      </Notice>
    </>
  );
}
