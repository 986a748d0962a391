import { Clock } from 'lucide-react';
import { Link } from 'react-router-dom';
import { formatEuros } from '#domain/money/cents';
import {
  useShownServices,
  type ShownCategory,
  type ShownService,
} from '#api/services/shown-services';
import { Notice } from '#ui/notice';
import { Reserved } from '../parts/section';
import styles from './service-menu.module.css';
import { serviceTimes } from './service-times';

const isBreakfast = ({ code }: ShownCategory) => code === 'BREAKFAST';

function MenuItem({ item }: { item: ShownService }) {
  return (
    <li className={styles.item}>
      <h3>{item.name}</h3>
      <p className={styles.price}>
        {item.basePrice > 0 ? (
          <>
            {formatEuros(item.basePrice)} <small>{item.unit}</small>
          </>
        ) : (
          'kostenlos'
        )}
      </p>
      {item.description && <p className={styles.detail}>{item.description}</p>}
      {serviceTimes(item).map((phrase) => (
        <p key={phrase} className={styles.detail}>
          <Clock size={15} /> {phrase}
        </p>
      ))}
    </li>
  );
}

function Menu({ breakfast }: { breakfast: boolean }) {
  const { data, error, refetch } = useShownServices();
  if (error)
    return (
      <Notice tone="danger" onRetry={refetch}>
        Unser Angebot konnte nicht geladen werden. {error.message}
      </Notice>
    );
  if (!data) return <Reserved>Angebot und Preise werden geladen …</Reserved>;

  const groups = data.categories
    .filter((category) => isBreakfast(category) === breakfast)
    .map((category) => ({
      ...category,
      items: data.items.filter((item) => item.categoryId === category.id),
    }))
    .filter(({ items }) => items.length > 0);
  if (groups.length === 0) {
    return (
      <Notice tone="info">
        <p>
          Zurzeit steht hier nichts auf der Karte.{' '}
          <Link to="/contact?subject=question">Fragen Sie uns</Link> gern, was möglich ist.
        </p>
      </Notice>
    );
  }
  return groups.map(({ id, name, description, items }) => (
    <div key={id} className={styles.group}>
      <div>
        <h2>{name}</h2>
        {description && <p>{description}</p>}
      </div>
      <ul>
        {items.map((item) => (
          <MenuItem key={item.id} item={item} />
        ))}
      </ul>
    </div>
  ));
}

/** The hosts' active services like a menu: those for breakfast, or all the others. */
export function ServiceMenu({ breakfast = false }: { breakfast?: boolean }) {
  return (
    <div className={styles.menu}>
      <Menu breakfast={breakfast} />
    </div>
  );
}
