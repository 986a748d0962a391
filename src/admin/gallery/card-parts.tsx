import type { ReactNode } from 'react';
import styles from './card-parts.module.css';

interface CardPictureProps {
  src: string | undefined;
  dimmed?: boolean;
  handle: ReactNode;
}

export function CardPicture({ src, dimmed, handle }: CardPictureProps) {
  return (
    <div className={styles.picture} data-dimmed={dimmed}>
      {src ? <img loading="lazy" src={src} alt="" draggable={false} /> : 'Kein Bild'}
      <div className={styles.handle}>{handle}</div>
    </div>
  );
}

export const CardText = ({ children }: { children: ReactNode }) => (
  <div className={styles.text}>{children}</div>
);
