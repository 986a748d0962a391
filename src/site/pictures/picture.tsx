import { Image } from 'lucide-react';
import { useState } from 'react';
import {
  BUILT_IN_WIDTHS,
  builtInPath,
  builtInPicture,
  type BuiltInName,
} from '#domain/gallery/built-in-pictures';
import type { PictureSource } from '#api/content/picture-source';
import styles from './picture.module.css';

/** How much of the page's width a picture takes, so that the browser picks the smallest file. */
const SIZES = {
  full: '100vw',
  banner: '(min-width: 60rem) 50vw, 100vw',
  half: '(min-width: 76rem) 34rem, (min-width: 48rem) 46vw, 92vw',
  third: '(min-width: 76rem) 23rem, (min-width: 42rem) 46vw, 92vw',
  pair: '(min-width: 76rem) 35rem, 46vw',
  tile: '(min-width: 76rem) 23rem, (min-width: 48rem) 31vw, 46vw',
};

export function illustration(name: BuiltInName): PictureSource {
  return {
    src: builtInPath(name, 800),
    srcSet: BUILT_IN_WIDTHS.map((width) => `${builtInPath(name, width)} ${width}w`).join(', '),
    alt: builtInPicture(name).description,
    isIllustration: true,
  };
}

interface PictureProps {
  span: keyof typeof SIZES;
  /** For the one picture on a page's first screen. */
  urgent?: boolean;
}

/** A picture in a frame of fixed proportions. One that fails to load leaves an icon in its place. */
export function Picture({ source, span, urgent }: PictureProps & { source: PictureSource }) {
  const [failedSrc, setFailedSrc] = useState<string>();
  const fail = () => setFailedSrc(source.src);

  if (failedSrc === source.src) {
    return (
      <span className={styles.frame} role="img" aria-label={`Bild nicht verfügbar: ${source.alt}`}>
        <Image size={48} strokeWidth={1.25} />
      </span>
    );
  }
  return (
    <span className={styles.frame}>
      <img
        // A prerendered picture can fail before React is there to hear of it.
        ref={(image) => {
          if (image?.complete && image.currentSrc && image.naturalWidth === 0) fail();
        }}
        loading={urgent ? 'eager' : 'lazy'}
        fetchPriority={urgent ? 'high' : undefined}
        sizes={SIZES[span]}
        srcSet={source.srcSet}
        src={source.src}
        alt={source.alt}
        onError={fail}
      />
      {source.isIllustration && (
        <span className={styles.label} aria-hidden>
          Illustration
        </span>
      )}
    </span>
  );
}
