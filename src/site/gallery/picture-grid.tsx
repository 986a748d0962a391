import type { GalleryPicture } from '#api/gallery/shown-gallery';
import { Picture } from '../pictures/picture';
import styles from './picture-grid.module.css';
import { useNearScreen } from './use-near-screen';
import { useOpenedPicture } from './use-opened-picture';
import { Viewer } from './viewer';

interface TileProps {
  picture: GalleryPicture;
  inPairs: boolean;
  onOpen: () => void;
}

function Tile({ picture, inPairs, onOpen }: TileProps) {
  const [ref, isNear] = useNearScreen();
  return (
    <li ref={ref}>
      <span className={styles.place}>
        {isNear && <Picture source={picture.source} span={inPairs ? 'pair' : 'tile'} />}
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
            onOpen={() => open(picture.id)}
          />
        ))}
      </ul>
      {opened && <Viewer pictures={all} first={opened} onClose={close} />}
    </>
  );
}
