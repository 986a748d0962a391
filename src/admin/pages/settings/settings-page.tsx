import { ChevronRight } from 'lucide-react';
import { useLayoutEffect, useRef } from 'react';
import { Link, useNavigationType, useSearchParams } from 'react-router-dom';
import { Page, useSession } from '#kit';
import { MissingYears } from '../../settings/prices/missing-years';
import { SECTIONS, type Section } from './sections';
import styles from './settings-page.module.css';

/** Sent mails and bookmarks name "Zahlung" and "Ihre Angaben" as groups of the tab `config`. */
function askedSection(params: URLSearchParams) {
  const [tab, group] = [params.get('tab'), params.get('group')];
  if (tab === 'config' && (group === 'money' || group === 'hosts')) return group;
  return tab ?? (group && 'prices');
}

interface SectionListProps {
  groups: { name: string; sections: Section[] }[];
  chosen?: Section;
}

function SectionList({ groups, chosen }: SectionListProps) {
  return (
    <nav aria-label="Bereiche der Einstellungen" className={styles.list}>
      {groups.map(({ name, sections }) => (
        <div key={name}>
          <h2>{name}</h2>
          {sections.map(({ id, label, hint }) => (
            <Link key={id} to={`?tab=${id}`} aria-current={id === chosen?.id ? 'page' : undefined}>
              {label} <small>{hint}</small>
              <ChevronRight size={16} aria-hidden />
            </Link>
          ))}
        </div>
      ))}
    </nav>
  );
}

/** A desk shows the list beside a section, at first the prices. A phone shows one or the other. */
export function SettingsPage() {
  const { isAdmin } = useSession();
  const [params] = useSearchParams();
  const groups = Object.entries(SECTIONS).map(([name, all]) => ({
    name,
    sections: all.filter(({ adminOnly }) => isAdmin || !adminOnly),
  }));
  const sections = groups.flatMap((group) => group.sections);
  const chosen = sections.find(({ id }) => id === askedSection(params));
  const shown = chosen ?? sections[0];

  // To the app a changed query is only a filter, after which it neither scrolls nor moves the focus.
  const content = useRef<HTMLDivElement>(null);
  const previous = useRef(chosen);
  const isNewStep = useNavigationType() !== 'POP';
  useLayoutEffect(() => {
    if (previous.current !== chosen && isNewStep) {
      scrollTo({ top: 0, behavior: 'instant' });
      content.current?.focus({ preventScroll: true });
    }
    previous.current = chosen;
  }, [chosen, isNewStep]);

  return (
    <Page
      title={chosen?.label ?? 'Einstellungen'}
      breadcrumb={chosen && [{ label: 'Einstellungen', to: '/admin/settings' }]}
      subtitle={!chosen && 'Änderungen gelten sofort, für neue Buchungen.'}
    >
      {isAdmin && <MissingYears />}
      <div className={styles.layout} data-chosen={Boolean(chosen)}>
        <SectionList groups={groups} chosen={chosen} />
        <div key={shown?.id} ref={content} tabIndex={-1} className={styles.content}>
          {shown?.content}
        </div>
      </div>
    </Page>
  );
}
