import type { ReactNode } from 'react';
import { HOME_PICTURE_WIDTHS, homePictureKey } from '#domain/gallery/home-picture';
import { ButtonRow } from '#ui/button';
import { SITE_NAME } from '../metadata/page-metadata';
import { Eyebrow } from '../parts/section';
import { Illustration } from '../pictures/picture';
import styles from './hero.module.css';

const photoAddress = (width: number) =>
  `${import.meta.env.VITE_FILES_URL}/${homePictureKey(width)}`;

/** The hosts' photo covers the illustration and its label. Until they choose one it is transparent. */
export function Hero({ id, children }: { id?: string; children: ReactNode }) {
  return (
    <div id={id} className={styles.hero}>
      <div className={styles.picture}>
        <Illustration name="haus-am-deich" span="full" urgent />
        <img
          className={styles.photo}
          fetchPriority="high"
          sizes="100vw"
          srcSet={HOME_PICTURE_WIDTHS.map((width) => `${photoAddress(width)} ${width}w`).join(', ')}
          alt=""
          onError={(event) => (event.currentTarget.hidden = true)}
        />
      </div>
      <div className={styles.card}>
        <Eyebrow>Urlaub an der Nordsee</Eyebrow>
        <h1>{SITE_NAME}</h1>
        <p>
          Eine kleine Ferienwohnung hinterm Deich. Mit viel Himmel, viel Ruhe und, wenn Sie mögen,
          Frühstück.
        </p>
        <ButtonRow>{children}</ButtonRow>
      </div>
    </div>
  );
}
