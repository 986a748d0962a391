import type { ComponentProps } from 'react';
import type { BuiltInName } from '#domain/gallery/built-in-pictures';
import type { AboutPageSection } from '#domain/gallery/gallery-values';
import { useChosenPictures } from '#api/gallery/shown-gallery';
import { illustration, Picture } from './picture';

export type Room = Exclude<AboutPageSection, 'NONE'>;

const ILLUSTRATIONS: Record<Room, BuiltInName> = {
  BEDROOM: 'schlafzimmer',
  KITCHEN: 'kueche',
  LIVING_ROOM: 'wohnbereich',
  BATHROOM: 'bad',
  OUTDOOR: 'aussenbereich',
};

/** The main image that the hosts chose for a room, else its illustration. */
export function RoomPicture({
  room,
  ...props
}: { room: Room } & Omit<ComponentProps<typeof Picture>, 'source'>) {
  const chosen = useChosenPictures().data?.rooms[room];
  return <Picture source={chosen ?? illustration(ILLUSTRATIONS[room])} {...props} />;
}
