import { a } from '@aws-amplify/backend';
import { anyoneReads, READ_ONLY } from '../rights';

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
      createdBy: a.string(),
    })
    .disableOperations([...READ_ONLY])
    .authorization(anyoneReads),
};
