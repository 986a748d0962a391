import { BUILT_IN_PICTURES, type BuiltInName } from '../gallery/built-in-pictures';
import { isMainImage, type Roles } from '../gallery/picture-roles';
import { DRAWING, NO_PICTURE, type Block, type BlockEdit } from './block';

interface Photo extends Roles {
  id: string;
  category?: string | null;
  isIllustration?: boolean | null;
}

/** The id of the photo that takes a drawing's or a role's place. */
export type StandIns = Partial<Record<BuiltInName | NonNullable<Block['role']>, string>>;

/** Any photo of these sets a mood. A room or a breakfast is never guessed. */
const MOOD_CATEGORIES = ['PROPERTY', 'SURROUNDINGS', 'ACTIVITIES'];

/** `placed` are the photos that the hosts chose for a block, which are not repeated elsewhere. */
export function standInsAmong(images: readonly Photo[], placed: readonly string[]): StandIns {
  const photos = images.filter(
    ({ isIllustration, isHostsPhoto }) => !isIllustration && !isHostsPhoto,
  );
  const home =
    images.find(({ isHomePicture }) => isHomePicture) ??
    photos.find(({ category }) => category === 'PROPERTY') ??
    photos[0];
  const standIns: StandIns = { home: home?.id, hosts: images.find((i) => i.isHostsPhoto)?.id };
  const used = new Set([home?.id, ...placed]);
  for (const { name, category, aboutPageSection } of BUILT_IN_PICTURES) {
    if (name === 'haus-am-deich') continue;
    const photo = MOOD_CATEGORIES.includes(category)
      ? photos.find(
          (free) => free.category === category && !used.has(free.id) && !isMainImage(free),
        )
      : images.find((main) => isMainImage(main) && main.aboutPageSection === aboutPageSection);
    standIns[name] = photo?.id;
    used.add(photo?.id);
  }
  return standIns;
}

export interface PictureStock<Source> {
  /** By id. A photo that was hidden or deleted since it was chosen is missing. */
  photos: Partial<Record<string, Source>>;
  standIns: StandIns;
  showsDrawings: boolean;
}

/** The hosts' choice, else a photo that fits, else the drawing where drawings are shown. */
export function pictureOf<Source>(
  { picture: drawing, role }: Block,
  { picture: choice = '', isHidden }: BlockEdit,
  { photos, standIns, showsDrawings }: PictureStock<Source>,
  draw: (name: BuiltInName) => Source,
): Source | undefined {
  if (isHidden || choice === NO_PICTURE) return undefined;
  if (!drawing) return photos[choice];
  if (choice === DRAWING) return draw(drawing);
  const photo = photos[choice] ?? photos[standIns[role ?? drawing] ?? ''];
  return photo ?? (showsDrawings ? draw(drawing) : undefined);
}
