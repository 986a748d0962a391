import { useState } from 'react';
import type { Day } from '#domain/days/day';
import { expenseInput, vatWithin } from '#domain/expenses/expense-input';
import {
  EXPENSE_CATEGORY_EXAMPLES,
  EXPENSE_CATEGORY_LABELS,
} from '#domain/expenses/expense-values';
import { INVOICING } from '#domain/invoices/invoicing-setting';
import { fetchExpense, useSaveExpense, type Expense } from '#api/expenses/expenses';
import {
  AmountField,
  Button,
  CheckboxField,
  Columns,
  currentDay,
  DayField,
  FormDialog,
  NumberField,
  optionsOf,
  Row,
  SelectField,
  TextField,
  useEditForm,
} from '#kit';
import { ReceiptField } from './receipt-field';

const VAT_RATES = [INVOICING.defaults.standardRate, INVOICING.defaults.reducedRate];

interface ExpenseDialogProps {
  expense?: Expense;
  /** For a new one. */
  paidOn?: Day;
  onSaved: (expense: Expense) => void;
  onClose: () => void;
}

export function ExpenseDialog({ expense, paidOn, onSaved, onClose }: ExpenseDialogProps) {
  const write = useSaveExpense();
  const [isUploading, setUploading] = useState(false);
  const { form, save } = useEditForm(expenseInput(currentDay()), {
    record: expense,
    valuesOf: (stored) => stored,
    blank: { paidOn },
    load: fetchExpense,
  });
  const [amount, category] = form.watch(['amount', 'category']);
  const fillVat = (rate: number) =>
    form.setValue('vatAmount', vatWithin(amount, rate), {
      shouldDirty: true,
      shouldValidate: true,
    });

  return (
    <FormDialog
      title={expense ? 'Ausgabe bearbeiten' : 'Neue Ausgabe'}
      errorPrefix="Fehler beim Speichern der Ausgabe"
      submitDisabled={isUploading}
      {...{ form, onClose }}
      onSubmit={async (values) => onSaved(await save(values, (input) => write.mutateAsync(input)))}
    >
      <ReceiptField {...{ isUploading, setUploading }} />
      <TextField name="description" label="Wofür" required />
      <Columns>
        <DayField name="paidOn" label="Bezahlt am" required />
        <AmountField name="amount" label="Betrag" required />
      </Columns>
      <SelectField
        name="category"
        label="Kategorie der Anlage V"
        required
        emptyLabel="Bitte wählen"
        options={optionsOf(EXPENSE_CATEGORY_LABELS)}
        hint={EXPENSE_CATEGORY_EXAMPLES[category] ?? 'Provisionen der Portale zählen von selbst.'}
      />
      <AmountField name="vatAmount" label="Enthaltene Umsatzsteuer" />
      <Row>
        {VAT_RATES.map((rate) => (
          <Button key={rate} small disabled={!amount} onClick={() => fillVat(rate)}>
            {rate} % herausrechnen
          </Button>
        ))}
      </Row>
      <NumberField
        name="sharePercent"
        label="Anteil der Ferienwohnung"
        decimal
        unit="%"
        placeholder="100"
        hint="Nur bei Kosten, die auch Ihr übriges Haus betreffen."
      />
      <CheckboxField name="isRefund" label="Erstattung: Das Geld kam zu Ihnen zurück" />
    </FormDialog>
  );
}
