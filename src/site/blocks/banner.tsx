import { Link, useLocation } from 'react-router-dom';
import type { Block } from '#domain/blocks/block';
import { breadcrumbOf } from '../metadata/breadcrumb';
import { Picture } from '../pictures/picture';
import styles from './banner.module.css';
import { BlockText } from './block-text';
import { useBlock } from './use-block';

/** The head of a page. */
export function Banner({ block }: { block: Block }) {
  const crumbs = breadcrumbOf(useLocation().pathname);
  const { title, picture } = useBlock(block);
  return (
    <div className={styles.banner}>
      {picture && (
        <div className={styles.picture}>
          <Picture source={picture} span="banner" urgent />
        </div>
      )}
      <div className={styles.words}>
        <nav aria-label="Brotkrumen">
          <ol className={styles.crumbs}>
            {crumbs.map(({ name, path }, index) => (
              <li key={path}>
                {index < crumbs.length - 1 ? (
                  <Link to={path}>{name}</Link>
                ) : (
                  <span aria-current="page">{name}</span>
                )}
              </li>
            ))}
          </ol>
        </nav>
        <h1>{title}</h1>
        <BlockText block={block} />
      </div>
    </div>
  );
}
