import { BedDouble, BedSingle, Car, Check, DoorOpen, Footprints, Ruler } from 'lucide-react';
import type { ReactNode } from 'react';
import { amenitiesOf, glanceOf, includedOf } from '#domain/apartment/stated-facts';
import type { Block } from '#domain/blocks/block';
import { useSiteContent } from '#api/site-content/site-content';
import { BlockSection } from '../blocks/blocks';
import styles from './glance.module.css';

const ICONS = {
  size: Ruler,
  rooms: DoorOpen,
  beds: BedDouble,
  thirdBed: BedSingle,
  floor: Footprints,
  parking: Car,
};

function Ticked({ title, items }: { title: string; items: string[] }) {
  if (items.length === 0) return null;
  return (
    <div className={styles.ticked}>
      <h3>{title}</h3>
      <ul>
        {items.map((item) => (
          <li key={item}>
            <Check size={18} /> {item}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** What the hosts have stated about the apartment. With nothing stated, there is no section. */
export function Glance({ block, children }: { block: Block; children?: ReactNode }) {
  const { apartment } = useSiteContent();
  const [facts, amenities, included] = [
    glanceOf(apartment),
    amenitiesOf(apartment),
    includedOf(apartment),
  ];
  if (facts.length + amenities.length + included.length === 0) return null;
  return (
    <BlockSection block={block}>
      <div className={styles.glance} data-from="facts">
        {facts.length > 0 && (
          <dl className={styles.facts}>
            {facts.map(({ key, name, value }) => {
              const Icon = ICONS[key];
              return (
                <div key={key}>
                  <dt>
                    <Icon size={26} strokeWidth={1.6} /> {name}
                  </dt>
                  <dd>{value}</dd>
                </div>
              );
            })}
          </dl>
        )}
        <Ticked title="Ausstattung" items={amenities} />
        <Ticked title="Im Preis enthalten" items={included} />
      </div>
      {children}
    </BlockSection>
  );
}
