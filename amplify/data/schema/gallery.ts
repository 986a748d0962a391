import { a } from '@aws-amplify/backend';
import { ABOUT_SECTION_LABELS } from '../../../domain/gallery/gallery-values';
import { keysOf } from '../../../domain/keys-of';
import { anyoneReads, READ_ONLY } from '../rights';

export const gallerySchema = {
  AboutPageSection: a.enum(keysOf(ABOUT_SECTION_LABELS)),

  /** One width of a picture. */
  ImageVariant: a.customType({ key: a.string().required(), width: a.integer().required() }),

  /** The id is the category's key. */
  GalleryCategory: a
    .model({ name: a.string().required(), heading: a.string(), displayOrder: a.integer() })
    .disableOperations([...READ_ONLY])
    .authorization(anyoneReads),

  GalleryImage: a
    .model({
      filename: a.string().required(),
      title: a.string().required(),
      description: a.string(),
      category: a.string(),
      s3Key: a.string().required(),
      s3Bucket: a.string().required(),
      variants: a.ref('ImageVariant').required().array(),
      originalUrl: a.string(),
      thumbnailUrl: a.string(),
      displayOrder: a.integer(),
      isActive: a.boolean(),
      isIllustration: a.boolean(),
      width: a.integer(),
      height: a.integer(),
      aboutPageSection: a.ref('AboutPageSection'),
      isAboutPageHighlight: a.boolean(),
      isHomePicture: a.boolean(),
      isHostsPhoto: a.boolean(),
      fileSize: a.integer(),
      mimeType: a.string(),
      uploadedAt: a.datetime().required(),
      uploadedBy: a.string(),
    })
    .disableOperations([...READ_ONLY])
    .authorization(anyoneReads),
};
