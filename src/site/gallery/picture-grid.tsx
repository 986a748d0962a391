import type { GalleryPicture } from '#api/gallery/shown-gallery';
import { Picture } from '../pictures/picture';
import styles from './picture-grid.module.css';
import { useNearScreen } from './use-near-screen';
import { useOpenedPicture } from './use-opened-picture';
import { Viewer } from './viewer';

const FIRST_SCREEN_TILES = 6;

interface TileProps {
  picture: GalleryPicture;
  inPairs: boolean;
  /** On the first screen, where it does not wait for a script. */
  isFirst: boolean;
  onOpen: () => void;
}

function Tile({ picture, inPairs, isFirst, onOpen }: TileProps) {
  const [ref, isNear] = useNearScreen();
  const image = <Picture source={picture.source} span={inPairs ? 'pair' : 'tile'} />;
  return (
    <li ref={ref}>
      <span className={styles.place}>
        {isFirst || isNear ? image : <noscript>{image}</noscript>}
      </span>
      <button type="button" aria-label={`${picture.title} vergrößern`} onClick={onOpen}>
        {picture.title}
      </button>
    </li>
  );
}

interface PictureGridProps {
  pictures: readonly GalleryPicture[];
  /** What the viewer pages through, where that is more than this grid. */
  all?: readonly GalleryPicture[];
}

export function PictureGrid({ pictures, all = pictures }: PictureGridProps) {
  const { openedId, open, close } = useOpenedPicture();
  const opened = pictures.find(({ id }) => id === openedId);
  // Three columns would leave these counts with a hole.
  const inPairs = [1, 2, 4].includes(pictures.length);
  return (
    <>
      <ul className={styles.grid} data-pairs={inPairs}>
        {pictures.map((picture) => (
          <Tile
            key={picture.id}
            picture={picture}
            inPairs={inPairs}
            isFirst={all.slice(0, FIRST_SCREEN_TILES).includes(picture)}
            onOpen={() => open(picture.id)}
          />
        ))}
      </ul>
      {opened && <Viewer pictures={all} first={opened} onClose={close} />}
    </>
  );
}
