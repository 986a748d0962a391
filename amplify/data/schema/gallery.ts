import { a } from '@aws-amplify/backend';
import { ABOUT_SECTION_LABELS } from '#domain/gallery/gallery-values';
import { keysOf } from '#domain/keys-of';
import { adminCalls, anyoneReads, READ_ONLY, staffCalls } from '../rights';
import { servedBy } from '../served-by';

const editableFields = () => ({
  description: a.string(),
  category: a.string(),
  displayOrder: a.integer(),
  isActive: a.boolean(),
  aboutPageSection: a.ref('AboutPageSection'),
  isAboutPageHighlight: a.boolean(),
  isHomePicture: a.boolean(),
  isHostsPhoto: a.boolean(),
});

export const gallerySchema = {
  AboutPageSection: a.enum(keysOf(ABOUT_SECTION_LABELS)),

  /** One width of a picture. */
  ImageVariant: a.customType({ key: a.string().required(), width: a.integer().required() }),

  /** The id is the category's key. */
  GalleryCategory: a
    .model({
      name: a.string().required(),
      heading: a.string(),
      displayOrder: a.integer(),
      version: a.integer(),
    })
    .disableOperations([...READ_ONLY])
    .authorization(anyoneReads),

  GalleryImage: a
    .model({
      ...editableFields(),
      filename: a.string().required(),
      title: a.string().required(),
      s3Key: a.string().required(),
      s3Bucket: a.string().required(),
      variants: a.ref('ImageVariant').required().array(),
      originalUrl: a.string(),
      thumbnailUrl: a.string(),
      isIllustration: a.boolean(),
      width: a.integer(),
      height: a.integer(),
      fileSize: a.integer(),
      mimeType: a.string(),
      uploadedAt: a.datetime().required(),
      uploadedBy: a.string(),
      version: a.integer(),
    })
    .disableOperations([...READ_ONLY])
    .authorization(anyoneReads),

  /** One picture in its widths: the size of each file in bytes. */
  RequestImageUpload: a.customType({
    mimeType: a.string().required(),
    fileSizes: a.integer().required().array().required(),
  }),

  /** One address to PUT each file to. */
  ImageUpload: a.customType({
    uploadId: a.string().required(),
    urls: a.string().required().array().required(),
  }),

  CreateGalleryImage: a.customType({
    ...editableFields(),
    uploadId: a.string().required(),
    filename: a.string().required(),
    title: a.string().required(),
    isIllustration: a.boolean(),
  }),

  UpdateGalleryImage: a.customType({
    ...editableFields(),
    id: a.id().required(),
    version: a.integer(),
    title: a.string(),
    // Accepted, but set by the server.
    updatedAt: a.datetime(),
  }),

  DeleteGalleryImage: a.customType({ id: a.id().required() }),

  SaveGalleryCategory: a.customType({
    key: a.string().required(),
    version: a.integer(),
    name: a.string().required(),
    heading: a.string(),
    isNew: a.boolean(),
    requestId: a.string(),
  }),

  requestImageUpload: a
    .mutation()
    .arguments({ input: a.ref('RequestImageUpload').required() })
    .returns(a.ref('ImageUpload'))
    .authorization(staffCalls)
    .handler(servedBy('content')),

  createGalleryImage: a
    .mutation()
    .arguments({ input: a.ref('CreateGalleryImage').required() })
    .returns(a.ref('GalleryImage'))
    .authorization(staffCalls)
    .handler(servedBy('content')),

  updateGalleryImage: a
    .mutation()
    .arguments({ input: a.ref('UpdateGalleryImage').required() })
    .returns(a.ref('GalleryImage'))
    .authorization(staffCalls)
    .handler(servedBy('content')),

  deleteGalleryImage: a
    .mutation()
    .arguments({ input: a.ref('DeleteGalleryImage').required() })
    .returns(a.ref('GalleryImage'))
    .authorization(adminCalls)
    .handler(servedBy('content')),

  saveGalleryCategory: a
    .mutation()
    .arguments({ input: a.ref('SaveGalleryCategory').required() })
    .returns(a.ref('GalleryCategory'))
    .authorization(staffCalls)
    .handler(servedBy('content')),
};
