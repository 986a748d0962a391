import { useQuery } from '@tanstack/react-query';
import { readPoints } from '#domain/activities/interesting-points';
import { visitor, type Row } from '../client';
import { loadFilesUrl } from '../outputs';
import { shownInOrder } from '../content/display-order';
import { pictureFiles, type PictureSource } from '../content/picture-source';

export interface HolidayTip {
  id: string;
  title: string;
  description: string;
  points: string[];
  picture?: PictureSource;
}

export interface TipSection {
  id: string;
  title: string;
  tips: HolidayTip[];
}

function toTip(item: Row<'ActivityItem'>, filesUrl: string): HolidayTip {
  const { id, title, description } = item;
  const files = pictureFiles(item, item.imageUrl, filesUrl);
  const picture = files && { ...files, alt: title };
  return { id, title, description, points: readPoints(item.interestingPoints), picture };
}

async function fetchHolidayTips(): Promise<TipSection[]> {
  const [sections, items, filesUrl] = await Promise.all([
    visitor.all((client, page) => client.models.ActivitySection.list(page)),
    visitor.all((client, page) => client.models.ActivityItem.list(page)),
    loadFilesUrl(),
  ]);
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
  useQuery({ queryKey: ['site', 'holiday-tips'], queryFn: fetchHolidayTips });
