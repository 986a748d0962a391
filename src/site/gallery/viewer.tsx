import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef, useState, type TouchEvent } from 'react';
import type { GalleryPicture } from '#api/gallery/shown-gallery';
import { useNearScreen } from './use-near-screen';
import styles from './viewer.module.css';

const SWIPE_PX = 50;
const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

function Thumbnail({
  picture,
  isCurrent,
  onPick,
}: {
  picture: GalleryPicture;
  isCurrent: boolean;
  onPick: () => void;
}) {
  const [ref, isNear] = useNearScreen();
  const { src, srcSet } = picture.source;
  return (
    <button
      ref={ref}
      type="button"
      aria-label={picture.title}
      aria-current={isCurrent}
      tabIndex={isCurrent ? 0 : -1}
      onClick={onPick}
    >
      {isNear && <img sizes="4.5rem" srcSet={srcSet} src={src} alt="" />}
    </button>
  );
}

interface ViewerProps {
  pictures: readonly GalleryPicture[];
  first: GalleryPicture;
  onClose: () => void;
}

/** The full-screen view. As a modal dialog it holds the focus, closes on Escape and hands back. */
export function Viewer({ pictures, first, onClose }: ViewerProps) {
  const count = pictures.length;
  const [steps, setSteps] = useState(() => pictures.findIndex(({ id }) => id === first.id));
  const index = ((steps % count) + count) % count;
  const { title, description, source } = pictures[index] ?? first;
  const dialog = useRef<HTMLDialogElement>(null);
  const touchStart = useRef<{ x: number; y: number }>(undefined);

  // Back removes the dialog unasked, and only one that is closed first hands the focus back.
  useLayoutEffect(() => {
    const shown = dialog.current;
    // Safari before 15.4 has no dialogs, and shows it by its styles alone.
    if (!shown?.showModal) return shown?.setAttribute('open', '');
    shown.showModal();
    return () => shown.close();
  }, []);

  useEffect(() => {
    const onArrow = ({ key }: KeyboardEvent) => setSteps((now) => now + (ARROW_STEPS[key] ?? 0));
    addEventListener('keydown', onArrow);
    return () => removeEventListener('keydown', onArrow);
  }, []);

  useEffect(() => {
    dialog.current
      ?.querySelector('[aria-current="true"]')
      ?.scrollIntoView({ inline: 'center', block: 'nearest' });
  }, [index]);

  // Two fingers are a zoom, and a mostly vertical move is no swipe.
  const startSwipe = ({ touches }: TouchEvent) => {
    const touch = touches.length === 1 ? touches[0] : undefined;
    touchStart.current = touch && { x: touch.clientX, y: touch.clientY };
  };
  const endSwipe = ({ changedTouches }: TouchEvent) => {
    const [from, to] = [touchStart.current, changedTouches[0]];
    if (!from || !to) return;
    const across = from.x - to.clientX;
    if (Math.abs(across) > Math.max(SWIPE_PX, Math.abs(from.y - to.clientY)))
      setSteps(index + Math.sign(across));
  };

  return (
    <dialog ref={dialog} className={styles.viewer} aria-label="Bildansicht" onClose={onClose}>
      <div className={styles.bar}>
        <p role="status">
          {index + 1} / {count}
          <span className="visually-hidden">: {title}</span>
        </p>
        <button type="button" aria-label="Schließen" onClick={onClose}>
          <X />
        </button>
      </div>
      <div className={styles.stage} onTouchStart={startSwipe} onTouchEnd={endSwipe}>
        <img
          key={source.src}
          sizes="100vw"
          srcSet={source.srcSet}
          src={source.src}
          alt={source.alt}
        />
      </div>
      <div className={styles.bar}>
        <button type="button" aria-label="Vorheriges Bild" onClick={() => setSteps(index - 1)}>
          <ChevronLeft />
        </button>
        <p className={styles.caption}>
          <strong>{title}</strong>
          {description}
        </p>
        <button type="button" aria-label="Nächstes Bild" onClick={() => setSteps(index + 1)}>
          <ChevronRight />
        </button>
      </div>
      <div className={styles.strip} role="group" aria-label="Vorschaubilder">
        {pictures.map((picture, place) => (
          <Thumbnail
            key={picture.id}
            picture={picture}
            isCurrent={place === index}
            onPick={() => setSteps(place)}
          />
        ))}
      </div>
    </dialog>
  );
}
