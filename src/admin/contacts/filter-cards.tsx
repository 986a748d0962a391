import { STATUS_GROUPS, toggleGroup, type ContactFilter } from '#domain/contacts/contact-filter';
import { keysOf } from '#domain/keys-of';
import { countOf, type ListTotals } from '#api/lists/use-list';
import { StatCard, StatGrid } from '#kit';

interface FilterCardsProps {
  totals: ListTotals | null | undefined;
  filter: ContactFilter;
  onChange: (filter: ContactFilter) => void;
}

export function FilterCards({ totals, filter, onChange }: FilterCardsProps) {
  return (
    <StatGrid dense>
      <StatCard
        label="Gesamt"
        value={totals?.all}
        pressed={filter === 'all'}
        onClick={() => onChange(filter === 'all' ? [] : 'all')}
      />
      {keysOf(STATUS_GROUPS).map((group) => (
        <StatCard
          key={group}
          label={STATUS_GROUPS[group].label}
          value={countOf(totals, STATUS_GROUPS[group].statuses)}
          pressed={filter !== 'all' && filter.includes(group)}
          onClick={() => onChange(toggleGroup(filter, group))}
        />
      ))}
    </StatGrid>
  );
}
