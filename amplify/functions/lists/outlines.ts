import { paginateQuery, type QueryCommandInput } from '@aws-sdk/lib-dynamodb';
import type { Direction } from '#domain/contacts/contact-values';
import type { Day } from '#domain/days/day';
import type { TimeSpan } from '#domain/search/sieve';
import type { BOOKING_OUTLINE, CONTACT_OUTLINE, MESSAGE_OUTLINE } from '../../data/list-indexes';
import { ALL, type ModelName, type Row } from '../../data/rows';
import { documents, tableName } from '../../shared/tables';

export type ContactOutline = Pick<
  Row<'Contact'>,
  'id' | 'updatedAt' | (typeof CONTACT_OUTLINE)[number]
>;
export type BookingOutline = Pick<
  Row<'Booking'>,
  'id' | 'createdAt' | (typeof BOOKING_OUTLINE)[number]
>;
type MessageOutline = Pick<
  Row<'ContactCommunication'>,
  'id' | 'updatedAt' | (typeof MESSAGE_OUTLINE)[number]
>;

type Query = Omit<QueryCommandInput, 'TableName'>;

const pagesOf = (model: ModelName, query: Query) =>
  paginateQuery({ client: documents }, { TableName: tableName(model), ...query });

/** With a `Limit`, only the first page. */
async function read<Outline>(model: ModelName, query: Query) {
  const rows: Outline[] = [];
  for await (const { Items = [], LastEvaluatedKey } of pagesOf(model, query)) {
    rows.push(...(Items as Outline[]));
    if (query.Limit && LastEvaluatedKey) return { rows, isAll: false };
  }
  return { rows, isAll: true };
}

const latestFirst = (IndexName: string, Limit?: number): Query => ({
  IndexName,
  Limit,
  KeyConditionExpression: 'listKey = :all',
  ExpressionAttributeValues: { ':all': ALL },
  ScanIndexForward: false,
});

export const contactsByChange = (most?: number) =>
  read<ContactOutline>('Contact', latestFirst('byChange', most));

export const bookingsByCreation = (most?: number) =>
  read<BookingOutline>('Booking', latestFirst('byCreation', most));

export const bookingsLeavingFrom = (day: Day, Limit: number) =>
  read<Row<'Booking'>>('Booking', {
    IndexName: 'byDeparture',
    Limit,
    KeyConditionExpression: 'listKey = :all AND checkOutDate >= :day',
    ExpressionAttributeValues: { ':all': ALL, ':day': day },
  });

export const instantOf = (time: number): string => new Date(time).toISOString();

/** The messages last changed within a span, the latest first. They are read as they are asked for. */
export async function* messagesByChange(direction: Direction, { from, to }: TimeSpan) {
  const pages = pagesOf('ContactCommunication', {
    IndexName: 'byChange',
    Limit: 500,
    KeyConditionExpression: 'direction = :direction AND updatedAt BETWEEN :from AND :to',
    ExpressionAttributeValues: {
      ':direction': direction,
      ':from': instantOf(from),
      ':to': instantOf(to),
    },
    ScanIndexForward: false,
  });
  for await (const { Items = [] } of pages) yield* Items as MessageOutline[];
}
