import type { ModelName, OperationName, Row } from '#amplify/data/rows';

/** What visitors call. Their documents travel with each page. */
export const VISITOR_OPERATIONS = [
  'answerOffer',
  'getAvailability',
  'getCleaningPlan',
  'getGuestPage',
  'repeatInvitation',
  'getGuestReview',
  'requestBooking',
  'saveGuestCheckIn',
  'saveGuestOrder',
  'saveGuestReview',
  'submitEnquiry',
  'tickCleaning',
  'withdrawGuestReview',
] as const satisfies OperationName[];

export type VisitorOperation = (typeof VISITOR_OPERATIONS)[number];

/** Fields that no page shows, so that none is asked for or built in. */
export const UNSHOWN_FIELDS = ['createdBy', 'uploadedBy', 's3Bucket'] as const;

export type PublicRow<Model extends ModelName> = Omit<Row<Model>, (typeof UNSHOWN_FIELDS)[number]>;

/** The rows that the hosts have not hidden, and where their files are served. */
export type Content<Model extends ModelName> = { [Name in Model]: PublicRow<Name>[] } & {
  filesUrl: string;
};

export type AllContent = Content<ModelName>;

export interface PublicModel {
  /** The query that lists it. */
  list: string;
  fields: string;
  /** The public models that it belongs to, by the field that holds their id. */
  parents: Record<string, string>;
}

/** The little of amplify_outputs.json that a visitor needs. */
export interface PublicApi {
  url: string;
  key: string;
  filesUrl: string;
  models: Record<string, PublicModel>;
  operations: Record<VisitorOperation, string>;
}
