import { Section, Split } from '../parts/section';
import { RoomPicture, type Room } from '../pictures/room-picture';

const ROOMS: { room: Room; title: string; text: string }[] = [
  {
    room: 'BEDROOM',
    title: 'Schlafzimmer',
    text: 'Die eigentliche Koje. Nach einem Tag im Seewind fallen die Augen von allein zu, und den Wecker dürfen Sie zu Hause lassen.',
  },
  {
    room: 'KITCHEN',
    title: 'Küche und Essplatz',
    text: 'Hier kommt auf den Tisch, was Sie unterwegs gefunden haben: Krabben aus Greetsiel, Käse vom Markt, ein Stück Kuchen zum Tee. Gegessen wird, wann es Ihnen passt.',
  },
  {
    room: 'LIVING_ROOM',
    title: 'Wohnbereich',
    text: 'Für die Stunden, in denen der Regen quer kommt, und für lange Abende. Füße hoch, Buch auf, die nächste Radtour planen.',
  },
  {
    room: 'BATHROOM',
    title: 'Badezimmer',
    text: 'Schlick von den Füßen, Salz aus den Haaren, wieder warm werden: der erste Weg nach jeder Wattwanderung.',
  },
  {
    room: 'OUTDOOR',
    title: 'Außenbereich',
    text: 'Nehmen Sie die Tasse mit nach draußen. Über Ostfriesland ist so viel Himmel, dass das Zuschauen für einen ganzen Nachmittag reicht.',
  },
];

export function Rooms({ id, lead }: { id?: string; lead?: string }) {
  return (
    <Section id={id} title="Raum für Raum" lead={lead}>
      {ROOMS.map(({ room, title, text }, index) => (
        <Split
          key={room}
          picture={<RoomPicture room={room} span="half" />}
          flipped={index % 2 === 1}
        >
          <h3>{title}</h3>
          <p>{text}</p>
        </Split>
      ))}
    </Section>
  );
}
