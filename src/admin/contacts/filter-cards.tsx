import {
  inGroup,
  STATUS_GROUPS,
  toggleGroup,
  type ContactFilter,
} from '#domain/contacts/contact-filter';
import { keysOf } from '#domain/keys-of';
import type { ListedContact } from '#api/contacts/contact-list';
import { StatCard, StatGrid } from '#kit';

interface FilterCardsProps {
  contacts: readonly ListedContact[] | undefined;
  filter: ContactFilter;
  onChange: (filter: ContactFilter) => void;
}

export function FilterCards({ contacts, filter, onChange }: FilterCardsProps) {
  return (
    <StatGrid dense>
      <StatCard
        label="Gesamt"
        value={contacts?.length}
        pressed={filter === 'all'}
        onClick={() => onChange(filter === 'all' ? [] : 'all')}
      />
      {keysOf(STATUS_GROUPS).map((group) => (
        <StatCard
          key={group}
          label={STATUS_GROUPS[group].label}
          value={contacts?.filter(({ status }) => inGroup(status, group)).length}
          pressed={filter !== 'all' && filter.includes(group)}
          onClick={() => onChange(toggleGroup(filter, group))}
        />
      ))}
    </StatGrid>
  );
}
