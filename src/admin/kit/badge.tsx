import { Badge as BaseBadge } from '@aws-amplify/ui-react';
import type { ReactNode } from 'react';
import styles from './badge.module.css';
import type { Tone } from './tone';

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }) {
  return (
    <BaseBadge className={styles.badge} data-admin-tone={tone}>
      {children}
    </BaseBadge>
  );
}
