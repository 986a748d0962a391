import { readPoints } from '#domain/activities/interesting-points';
import {
  BUILT_IN_PICTURES,
  builtInPath,
  type BuiltInName,
} from '#domain/gallery/built-in-pictures';
import { shownInOrder } from '../content/display-order';
import { pictureFiles, type PictureSource } from '../content/picture-source';
import type { Content, PublicRow } from '../public/public-api';
import { usePublished } from '../public/use-published';

export interface HolidayTip {
  id: string;
  title: string;
  description: string;
  points: string[];
  picture?: PictureSource;
  /** What a standard tip has until it gets a photo. */
  drawing?: BuiltInName;
}

export interface TipSection {
  id: string;
  title: string;
  tips: HolidayTip[];
}

function toTip(item: PublicRow<'ActivityItem'>, filesUrl: string): HolidayTip {
  const { id, title, description } = item;
  const drawing = BUILT_IN_PICTURES.find(({ name }) => builtInPath(name) === item.imageUrl)?.name;
  const files = drawing ? undefined : pictureFiles(item, item.imageUrl, filesUrl);
  const picture = files && { ...files, alt: title };
  return { id, title, description, points: readPoints(item.interestingPoints), picture, drawing };
}

function toSections(content: Content<'ActivitySection' | 'ActivityItem'>): TipSection[] {
  const { ActivitySection: sections, ActivityItem: items, filesUrl } = content;
  return shownInOrder(sections)
    .map(({ id, sectionTitle }) => ({
      id,
      title: sectionTitle,
      tips: shownInOrder(items.filter(({ sectionId }) => sectionId === id)).map((item) =>
        toTip(item, filesUrl),
      ),
    }))
    .filter(({ tips }) => tips.length > 0);
}

/** Active sections that have an active tip. */
export const useHolidayTips = () =>
  usePublished('holiday-tips', ['ActivitySection', 'ActivityItem'], toSections);
