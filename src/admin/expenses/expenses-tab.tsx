import { Paperclip, Plus } from 'lucide-react';
import { useState } from 'react';
import { yearOf, type Day } from '#domain/days/day';
import { formatDay } from '#domain/days/format-day';
import { countedOf, EXPENSE_CATEGORY_LABELS, signedAmount } from '#domain/expenses/expense-values';
import { formatCents, sum } from '#domain/money/cents';
import {
  fetchReceiptAddress,
  useDeleteExpense,
  useExpenses,
  type Expense,
} from '#api/expenses/expenses';
import { alerts } from '#ui/alerts';
import {
  Button,
  DataTable,
  downloadUrl,
  IconButton,
  Muted,
  Panel,
  QueryFrame,
  RecordActions,
  useAction,
  type Column,
} from '#kit';
import { ExpenseDialog } from './expense-dialog';

function Amount({ expense }: { expense: Expense }) {
  const { amount, sharePercent } = expense;
  return (
    <>
      <div>{formatCents(countedOf(expense).cents)}</div>
      {sharePercent != null && sharePercent < 100 && (
        <Muted>
          {sharePercent.toLocaleString('de-DE')} % von {formatCents(signedAmount(expense, amount))}
        </Muted>
      )}
    </>
  );
}

function Actions({ expense, onEdit }: { expense: Expense; onEdit: () => void }) {
  const { id, description, receiptId } = expense;
  const deletion = useDeleteExpense();
  const { run, pending } = useAction();
  const download = () =>
    run(async () => downloadUrl(await fetchReceiptAddress(id)), {
      errorPrefix: 'Fehler beim Laden des Belegs',
    });
  return (
    <RecordActions
      name={description}
      onEdit={onEdit}
      onDelete={() => deletion.mutateAsync(id)}
      errorPrefix="Fehler beim Löschen der Ausgabe"
      consequence={`Die Ausgabe zählt dann nicht mehr im Ergebnis.${receiptId ? ' Ihr Beleg wird mit gelöscht.' : ''}`}
    >
      {receiptId && (
        <IconButton
          icon={Paperclip}
          label={`Beleg zu ${description} herunterladen`}
          pending={pending}
          onClick={download}
        />
      )}
    </RecordActions>
  );
}

function ExpenseTable(props: { expenses: Expense[]; onEdit: (expense: Expense) => void }) {
  const { expenses, onEdit } = props;
  const columns: Column<Expense>[] = [
    { header: 'Wofür', cell: ({ description }) => description },
    { header: 'Bezahlt am', cell: ({ paidOn }) => formatDay(paidOn) },
    { header: 'Kategorie', cell: ({ category }) => EXPENSE_CATEGORY_LABELS[category] },
    { header: 'Betrag', align: 'end', cell: (expense) => <Amount expense={expense} /> },
    {
      header: 'Aktionen',
      align: 'end',
      cell: (expense) => <Actions expense={expense} onEdit={() => onEdit(expense)} />,
    },
  ];
  const total = formatCents(sum(expenses.map((expense) => countedOf(expense).cents)));
  return (
    <DataTable
      label="Ausgaben"
      {...{ columns }}
      rows={expenses}
      rowKey={({ id }) => id}
      footer={['Summe', null, null, total, null]}
    />
  );
}

interface ExpensesTabProps {
  year: number;
  today: Day;
  /** An expense that was saved under another year takes the list there. */
  onYear: (year: number) => void;
}

export function ExpensesTab({ year, today, onYear }: ExpensesTabProps) {
  const [edited, setEdited] = useState<{ expense?: Expense }>();
  function announce({ paidOn }: Expense) {
    alerts.success('Ausgabe gespeichert');
    onYear(yearOf(paidOn));
  }
  const adding = (
    <Button variant="primary" icon={Plus} onClick={() => setEdited({})}>
      Neue Ausgabe
    </Button>
  );
  return (
    <Panel title={`Ausgaben ${year}`} actions={adding}>
      <QueryFrame
        query={useExpenses(year)}
        errorPrefix="Fehler beim Laden der Ausgaben"
        empty={`Für ${year} sind noch keine Ausgaben eingetragen.`}
      >
        {(expenses) => (
          <ExpenseTable {...{ expenses }} onEdit={(expense) => setEdited({ expense })} />
        )}
      </QueryFrame>
      <Muted>
        Provisionen der Portale tragen Sie hier nicht ein: Sie zählen im Ergebnis von selbst. Auch
        der Gästebeitrag ist keine Ausgabe.
      </Muted>
      {edited && (
        <ExpenseDialog
          expense={edited.expense}
          paidOn={year < yearOf(today) ? undefined : today}
          onSaved={announce}
          onClose={() => setEdited(undefined)}
        />
      )}
    </Panel>
  );
}
