import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatInstant } from '#domain/days/format-day';
import styles from './entry-frame.module.css';
import { FoldedText } from './folded-text';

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
  /** Stands first, whatever its time. */
  leads?: boolean;
  badges?: ReactNode;
  tools?: ReactNode;
  children: ReactNode;
}

export function EntryFrame(props: EntryFrameProps) {
  const { icon: Icon, title, time, ours, unread, leads, badges, tools, children } = props;
  return (
    <li className={styles.entry} data-ours={ours} data-unread={unread} data-leads={leads}>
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

/** The leading entry shows less, to leave room for its buttons on a phone's first screen. */
export const EntryText = ({ text, leads }: { text: string; leads?: boolean }) => (
  <FoldedText lines={leads ? 5 : 15}>{text}</FoldedText>
);
