import { resolver, type ResolverEvent } from '../../shared/resolver';
import { scheduled } from '../../shared/restore-mark';
import { saveActivityItem, saveActivitySection } from './activities';
import { deleteContent } from './delete-content';
import { saveDisplayOrder } from './display-order';
import { saveGalleryCategory } from './gallery-categories';
import { createGalleryImage, deleteGalleryImage, updateGalleryImage } from './gallery-images';
import { saveQuestion } from './questions';
import { saveSiteText } from './site-texts';
import { tidyUp } from './tidy-up';
import { requestImageUpload } from './uploads';

const resolve = resolver({
  requestImageUpload,
  createGalleryImage,
  updateGalleryImage,
  deleteGalleryImage,
  saveGalleryCategory,
  saveActivitySection,
  saveActivityItem,
  saveDisplayOrder,
  deleteContent,
  saveSiteText,
  saveQuestion,
});

/** The schedule's event names no field. */
export const handler = (event: ResolverEvent | object | null) =>
  event && 'fieldName' in event ? resolve(event) : scheduled(tidyUp);
