import { useId, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Badge } from './badge';
import styles from './tabs.module.css';
import { useLeave } from './use-leave';

export interface Tab {
  id: string;
  label: string;
  /** Shown as a badge when above zero. */
  count?: number;
  /** Mounted only while the tab is open. */
  content: ReactNode;
}

interface TabViewProps {
  label: string;
  tabs: readonly Tab[];
  value: string | null;
  onChange: (id: string) => void;
}

/** Tabs whose owner keeps the choice, as in a dialog. */
export function TabView({ label, tabs, value, onChange }: TabViewProps) {
  const id = useId();
  const index = Math.max(
    0,
    tabs.findIndex((tab) => tab.id === value),
  );
  const current = tabs[index];

  const panel = useRef<HTMLDivElement>(null);
  const leave = useLeave();
  function open(tab: Tab) {
    function go() {
      onChange(tab.id);
      document.getElementById(`${id}-${tab.id}`)?.focus();
    }
    if (tab === current) go();
    else leave(go, panel.current);
  }

  // From the focused tab: after quick keys, the open one may not have caught up yet.
  function move(event: KeyboardEvent, from: number) {
    const targets: Record<string, number> = {
      ArrowLeft: from - 1,
      ArrowRight: (from + 1) % tabs.length,
      Home: 0,
      End: -1,
    };
    const target = targets[event.key];
    const next = target === undefined ? undefined : tabs.at(target);
    if (!next) return;
    event.preventDefault();
    open(next);
  }

  return (
    <div className={styles.tabs}>
      <div role="tablist" aria-label={label} className={styles.list}>
        {tabs.map((tab, position) => (
          <button
            key={tab.id}
            id={`${id}-${tab.id}`}
            type="button"
            role="tab"
            aria-selected={tab === current}
            aria-controls={id}
            tabIndex={tab === current ? 0 : -1}
            onClick={() => open(tab)}
            onKeyDown={(event) => move(event, position)}
          >
            {tab.label} {Boolean(tab.count) && <Badge>{tab.count?.toLocaleString('de-DE')}</Badge>}
          </button>
        ))}
      </div>
      <div
        key={current?.id}
        ref={panel}
        id={id}
        role="tabpanel"
        aria-labelledby={`${id}-${current?.id}`}
        className={styles.tabs}
      >
        {current?.content}
      </div>
    </div>
  );
}

/** Tabs kept in the address as `?tab=id`. The first is the default, and is left out there. */
export function Tabs(props: Pick<TabViewProps, 'label' | 'tabs'> & { param?: string }) {
  const { label, tabs, param = 'tab' } = props;
  const [params, setParams] = useSearchParams();

  function choose(id: string) {
    const next = new URLSearchParams(params);
    if (id === tabs[0]?.id) next.delete(param);
    else next.set(param, id);
    setParams(next, { replace: true, preventScrollReset: true });
  }

  return <TabView label={label} tabs={tabs} value={params.get(param)} onChange={choose} />;
}
