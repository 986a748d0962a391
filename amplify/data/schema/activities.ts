import { a } from '@aws-amplify/backend';
import { adminCalls, anyoneReads, READ_ONLY, staffCalls } from '../rights';
import { servedBy } from '../served-by';

const savedFields = () => ({
  id: a.id(),
  version: a.integer(),
  requestId: a.string(),
  displayOrder: a.integer(),
  isActive: a.boolean(),
});

export const activitySchema = {
  ActivitySectionType: a.enum([
    'NORDSEE_WASSER_WATTENMEER',
    'RADFAHREN_WANDERN',
    'KULTUR_SEHENSWUERDIGKEITEN',
    'CUSTOM',
  ]),

  ActivitySection: a
    .model({
      sectionType: a.ref('ActivitySectionType'),
      sectionTitle: a.string().required(),
      sectionIcon: a.string(),
      displayOrder: a.integer(),
      isActive: a.boolean(),
      /** Set while its items are being deleted: no new one may join. */
      isDeleting: a.boolean(),
      version: a.integer(),
      createdBy: a.string(),
      activityItems: a.hasMany('ActivityItem', 'sectionId'),
    })
    .disableOperations([...READ_ONLY])
    .authorization(anyoneReads),

  ActivityItem: a
    .model({
      sectionId: a.id().required(),
      section: a.belongsTo('ActivitySection', 'sectionId'),
      title: a.string().required(),
      description: a.string().required(),
      imageUrl: a.string(),
      s3Key: a.string(),
      variants: a.ref('ImageVariant').required().array(),
      width: a.integer(),
      height: a.integer(),
      displayOrder: a.integer(),
      isActive: a.boolean(),
      /** JSON text holding a list of strings. */
      interestingPoints: a.string(),
      version: a.integer(),
      createdBy: a.string(),
    })
    .disableOperations([...READ_ONLY])
    .authorization(anyoneReads),

  SaveActivitySection: a.customType({
    ...savedFields(),
    sectionTitle: a.string().required(),
    sectionIcon: a.string(),
  }),

  SaveActivityItem: a.customType({
    ...savedFields(),
    sectionId: a.id().required(),
    title: a.string().required(),
    description: a.string().required(),
    interestingPoints: a.string().required().array(),
    /** A new picture, from `requestImageUpload`. */
    uploadId: a.string(),
    filename: a.string(),
    removeImage: a.boolean(),
  }),

  ContentModel: a.enum([
    'GalleryImage',
    'GalleryCategory',
    'ActivitySection',
    'ActivityItem',
    'ServiceCategory',
    'Question',
  ]),

  SaveDisplayOrder: a.customType({
    model: a.ref('ContentModel').required(),
    ids: a.id().required().array().required(),
  }),

  DeleteContent: a.customType({ model: a.ref('ContentModel').required(), id: a.id().required() }),

  saveActivitySection: a
    .mutation()
    .arguments({ input: a.ref('SaveActivitySection').required() })
    .returns(a.ref('ActivitySection'))
    .authorization(staffCalls)
    .handler(servedBy('content')),

  saveActivityItem: a
    .mutation()
    .arguments({ input: a.ref('SaveActivityItem').required() })
    .returns(a.ref('ActivityItem'))
    .authorization(staffCalls)
    .handler(servedBy('content')),

  saveDisplayOrder: a
    .mutation()
    .arguments({ input: a.ref('SaveDisplayOrder').required() })
    .returns(a.boolean())
    .authorization(staffCalls)
    .handler(servedBy('content')),

  deleteContent: a
    .mutation()
    .arguments({ input: a.ref('DeleteContent').required() })
    .returns(a.boolean())
    .authorization(adminCalls)
    .handler(servedBy('content')),
};
