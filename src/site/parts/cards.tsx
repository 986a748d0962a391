import { ArrowRight, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './cards.module.css';

export function Cards({ children }: { children: ReactNode }) {
  return <div className={styles.cards}>{children}</div>;
}

interface CardProps {
  title: string;
  icon?: LucideIcon;
  picture?: ReactNode;
  /** Makes the whole card a link. */
  link?: { to: string; text: string };
  children: ReactNode;
}

export function Card({ title, icon: Icon, picture, link, children }: CardProps) {
  return (
    <article className={styles.card}>
      {picture}
      <div className={styles.body}>
        {Icon && <Icon className={styles.icon} size={48} strokeWidth={1.6} />}
        {title && <h3>{title}</h3>}
        {children}
        {link && (
          <Link className={styles.link} to={link.to}>
            {link.text} <ArrowRight size={18} />
          </Link>
        )}
      </div>
    </article>
  );
}
