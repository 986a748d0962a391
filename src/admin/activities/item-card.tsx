import type { ReactNode } from 'react';
import { readPoints } from '#domain/activities/interesting-points';
import type { ActivityItem } from '#api/activities/activities';
import { useDeleteContent } from '#api/content/records';
import { ActiveBadge, Muted, RecordActions, Row, TypedText } from '#kit';
import { CardPicture, CardText } from '../gallery/card-parts';

export function ItemCard({
  item,
  handle,
  onEdit,
}: {
  item: ActivityItem;
  handle: ReactNode;
  onEdit: () => void;
}) {
  const remove = useDeleteContent('ActivityItem');
  const points = readPoints(item.interestingPoints);
  return (
    <>
      <CardPicture src={item.thumbnail} dimmed={!item.isActive} handle={handle} />
      <CardText>
        <h2>{item.title}</h2>
        <Row>
          <Muted>Reihenfolge: {item.displayOrder ?? 0}</Muted>
          <ActiveBadge isActive={item.isActive} />
        </Row>
        <TypedText>{item.description}</TypedText>
        {points.length > 0 && (
          <>
            <h3>Interessante Punkte</h3>
            <ul>
              {points.map((point, index) => (
                <li key={index}>{point}</li>
              ))}
            </ul>
          </>
        )}
      </CardText>
      <RecordActions
        name={item.title}
        onEdit={onEdit}
        onDelete={() => remove.mutateAsync(item.id)}
        consequence="Der Eintrag und sein Bild werden endgültig gelöscht."
        errorPrefix="Fehler beim Löschen des Eintrags"
      />
    </>
  );
}
