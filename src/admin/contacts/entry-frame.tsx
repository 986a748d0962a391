import type { LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatInstant } from '#domain/days/format-day';
import { Button, TypedText } from '#kit';
import styles from './entry-frame.module.css';

export function EntryList({ label, children }: { label: string; children: ReactNode }) {
  return (
    <ol className={styles.list} aria-label={label}>
      {children}
    </ol>
  );
}

interface EntryFrameProps {
  icon: LucideIcon;
  title: string;
  time: string;
  /** Sets apart what we sent or noted from what the guest wrote. */
  ours?: boolean;
  unread?: boolean;
  badges?: ReactNode;
  tools?: ReactNode;
  children: ReactNode;
}

export function EntryFrame(props: EntryFrameProps) {
  const { icon: Icon, title, time, ours, unread, badges, tools, children } = props;
  return (
    <li className={styles.entry} data-ours={ours} data-unread={unread}>
      <div className={styles.head}>
        <Icon size={20} aria-hidden />
        <div className={styles.title}>
          <h2>{title}</h2>
          <time dateTime={time}>{formatInstant(time)}</time>
          {badges}
        </div>
        <div className={styles.tools}>{tools}</div>
      </div>
      {children}
    </li>
  );
}

const PREVIEW_CHARACTERS = 1200;

export function EntryText({ text }: { text: string }) {
  const [whole, setWhole] = useState(false);
  if (text.length <= PREVIEW_CHARACTERS) return <TypedText>{text}</TypedText>;
  return (
    <div>
      <TypedText>{whole ? text : `${text.slice(0, PREVIEW_CHARACTERS)} …`}</TypedText>
      <Button small variant="quiet" aria-expanded={whole} onClick={() => setWhole(!whole)}>
        {whole ? 'Weniger anzeigen' : 'Ganzen Text anzeigen'}
      </Button>
    </div>
  );
}
