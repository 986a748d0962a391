import type { ReactNode } from 'react';
import { HOME } from '#domain/blocks/pages/home';
import { ButtonRow } from '#ui/button';
import { BlockText } from '../blocks/block-text';
import { useBlock } from '../blocks/use-block';
import { Eyebrow } from '../parts/section';
import { Picture } from '../pictures/picture';
import { DateBar } from '../stay/date-bar';
import styles from './hero.module.css';

export function Hero({ id, children }: { id?: string; children: ReactNode }) {
  const { kicker, title, picture } = useBlock(HOME.banner);
  return (
    <div id={id} className={styles.hero}>
      {picture && (
        <div className={styles.picture} data-drawn={picture.isIllustration}>
          <Picture source={picture} span="full" urgent />
        </div>
      )}
      <div className={styles.card}>
        {kicker && <Eyebrow>{kicker}</Eyebrow>}
        <h1>{title}</h1>
        <div className={styles.lead}>
          <BlockText block={HOME.banner} />
        </div>
        <DateBar />
        <ButtonRow>{children}</ButtonRow>
      </div>
    </div>
  );
}
