import { APARTMENT } from '#domain/blocks/pages/apartment';
import { BlockSection, BlockSplit } from '../blocks/blocks';

const ROOMS = [
  APARTMENT.bedroom,
  APARTMENT.kitchen,
  APARTMENT.livingRoom,
  APARTMENT.bathroom,
  APARTMENT.outdoor,
];

export function Rooms({ id }: { id?: string }) {
  return (
    <BlockSection id={id} block={APARTMENT.rooms}>
      {ROOMS.map((room, index) => (
        <BlockSplit key={room.name} block={room} heading="h3" flipped={index % 2 === 1} />
      ))}
    </BlockSection>
  );
}
