import type { MouseEvent, ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { useNarrowScreen } from '#ui/use-narrow-screen';
import styles from './data-table.module.css';
import { MoreRows } from './more-rows';
import { useLeave } from './use-leave';
import { useRowLimit } from './use-row-limit';

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  align?: 'end';
  hideOnPhone?: boolean;
}

type CardLine = readonly [left: ReactNode, right: ReactNode];

interface DataTableProps<Row> {
  label: string;
  /** The first column names the row: it is a card's title, and holds the row's link or button. */
  columns: readonly Column<Row>[];
  /** A shorter card than one line per column, so that a phone's first screen holds several. */
  card?: (row: Row) => readonly CardLine[];
  rows: readonly Row[];
  rowKey: (row: Row) => string;
  rowLink?: (row: Row) => string;
  onRowClick?: (row: Row) => void;
  /** Cells of a closing row, such as sums, one per column. */
  footer?: readonly ReactNode[];
  /** Only so many rows are drawn at first. A list that loads in parts says `Infinity`. */
  pageSize?: number;
}

const CONTROLS = 'a, button, input, select, label';

const cardOf = (lines: readonly CardLine[]) =>
  lines.map(([left, right], index) => (
    <div key={index} className={styles.line}>
      <span>{left}</span> {right}{' '}
    </div>
  ));

/** A table on a desk, cards on a phone. */
export function DataTable<Row>(props: DataTableProps<Row>) {
  const { label, card, rows, rowKey, rowLink, onRowClick, footer, pageSize = 50 } = props;
  const isNarrow = useNarrowScreen();
  const columns: readonly Column<Row>[] =
    card && isNarrow ? [{ header: label, cell: (row) => cardOf(card(row)) }] : props.columns;
  const navigate = useNavigate();
  const leave = useLeave();
  const [limit, showMore] = useRowLimit(label, pageSize);

  function open(row: Row, { target }: MouseEvent) {
    if (target instanceof Element && target.closest(CONTROLS)) return;
    if (rowLink) leave(() => void navigate(rowLink(row)));
    else onRowClick?.(row);
  }

  function opener(row: Row, content: ReactNode) {
    if (rowLink) return <Link to={rowLink(row)}>{content}</Link>;
    if (!onRowClick) return content;
    return (
      <button type="button" className={styles.opener} onClick={() => onRowClick(row)}>
        {content}
      </button>
    );
  }

  const cells = (contentOf: (column: Column<Row>, index: number) => ReactNode) =>
    columns.map((column, index) => (
      <td
        key={index}
        data-label={column.header}
        data-align={column.align}
        data-hide-on-phone={column.hideOnPhone}
      >
        <div>{contentOf(column, index)}</div>
      </td>
    ));

  return (
    <div className={styles.frame}>
      <table className={styles.table} aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ header, align }, index) => (
              <th key={index} scope="col" data-align={align}>
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody data-clickable={Boolean(rowLink ?? onRowClick)}>
          {rows.slice(0, limit).map((row) => (
            <tr key={rowKey(row)} onClick={(event) => open(row, event)}>
              {cells(({ cell }, index) => (index === 0 ? opener(row, cell(row)) : cell(row)))}
            </tr>
          ))}
        </tbody>
        {footer && (
          <tfoot>
            <tr>{cells((_, index) => footer[index])}</tr>
          </tfoot>
        )}
      </table>
      <MoreRows shown={limit} total={rows.length} onMore={showMore} />
    </div>
  );
}
