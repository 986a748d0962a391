import {
  closestCenter,
  DndContext,
  KeyboardSensor,
  PointerSensor,
  useSensor,
  useSensors,
  type Announcements,
  type DragEndEvent,
  type UniqueIdentifier,
} from '@dnd-kit/core';
import {
  arrayMove,
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
} from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import { GripVertical } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ContentModel } from '#api/content/records';
import styles from './sortable-cards.module.css';
import { useOrder } from './use-order';

const INSTRUCTIONS = {
  draggable:
    'Mit der Leertaste aufnehmen, mit den Pfeiltasten verschieben, mit der Leertaste ablegen. Escape bricht ab.',
};

function announcements(ids: readonly UniqueIdentifier[]): Announcements {
  const place = (id: UniqueIdentifier) => `Platz ${ids.indexOf(id) + 1} von ${ids.length}`;
  return {
    onDragStart: ({ active }) => `Aufgenommen an ${place(active.id)}.`,
    onDragOver: ({ over }) => (over ? `Jetzt an ${place(over.id)}.` : undefined),
    onDragEnd: ({ over }) => (over ? `Abgelegt an ${place(over.id)}.` : 'Nicht verschoben.'),
    onDragCancel: () => 'Nicht verschoben.',
  };
}

function Card({
  id,
  name,
  render,
}: {
  id: string;
  name: string;
  render: (handle: ReactNode) => ReactNode;
}) {
  const sortable = useSortable({ id, attributes: { roleDescription: 'verschiebbar' } });
  const { setNodeRef, setActivatorNodeRef, attributes, listeners, transform, transition } =
    sortable;
  return (
    <li
      ref={setNodeRef}
      className={styles.card}
      data-dragged={sortable.isDragging}
      data-target={sortable.isOver && !sortable.isDragging}
      style={{ transform: CSS.Translate.toString(transform), transition }}
    >
      {render(
        <button
          ref={setActivatorNodeRef}
          type="button"
          className={styles.handle}
          aria-label={`${name} verschieben`}
          {...attributes}
          {...listeners}
        >
          <GripVertical size={20} aria-hidden />
        </button>,
      )}
    </li>
  );
}

interface SortableCardsProps<Item> {
  label: string;
  model: ContentModel;
  layout: 'tiles' | 'cards' | 'rows';
  items: readonly Item[];
  nameOf: (item: Item) => string;
  /** A card's content, which places the handle. Only the handle drags, so a thumb can still scroll. */
  children: (item: Item, handle: ReactNode) => ReactNode;
}

/** Records that the hosts put in order by mouse, touch or keyboard. Each move is saved at once. */
export function SortableCards<Item extends { id: string }>(props: SortableCardsProps<Item>) {
  const { label, model, layout, nameOf, children } = props;
  const { items, reorder } = useOrder(model, props.items);
  const ids = items.map(({ id }) => id);
  const sensors = useSensors(
    useSensor(PointerSensor),
    useSensor(KeyboardSensor, {
      coordinateGetter: sortableKeyboardCoordinates,
      scrollBehavior: 'auto',
    }),
  );

  function drop({ active, over }: DragEndEvent) {
    if (!over || over.id === active.id) return;
    reorder(arrayMove(ids, ids.indexOf(String(active.id)), ids.indexOf(String(over.id))));
  }

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={{ announcements: announcements(ids), screenReaderInstructions: INSTRUCTIONS }}
      onDragEnd={drop}
    >
      <SortableContext items={ids}>
        <ul className={styles.list} data-layout={layout} aria-label={label}>
          {items.map((item) => (
            <Card
              key={item.id}
              id={item.id}
              name={nameOf(item)}
              render={(handle) => children(item, handle)}
            />
          ))}
        </ul>
      </SortableContext>
    </DndContext>
  );
}
