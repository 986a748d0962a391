import { buildSchema, parse, validate } from 'graphql';
import { expect, test } from 'vitest';
import { describeStaffApi } from '#api/wire/describe-staff-api';
import { writeDocument } from '#api/wire/write-document';
import { description } from './templates';

const { schema: text, resolvers } = description.api;
const scalars = [...new Set(text.match(/\bAWS[A-Z]\w+/g))].map((name) => `scalar ${name}`);
const schema = buildSchema([text, ...scalars].join('\n'), { assumeValidSDL: true });
const { shapes, models, queries, mutations } = describeStaffApi(description.outputs);
const calls = [...Object.values(models), queries, mutations].flatMap(Object.values);

test('the back office has a call for every operation of the schema, and for no other', () => {
  const operations = resolvers.filter(({ typeName }) => ['Query', 'Mutation'].includes(typeName));
  expect(calls.map(({ field }) => field).sort()).toEqual(
    operations.map(({ fieldName }) => fieldName).sort(),
  );
});

test('the schema accepts the document of every call', () => {
  const faults = calls.flatMap((call) =>
    validate(schema, parse(writeDocument(shapes, call))).map(
      ({ message }) => `${call.field}: ${message}`,
    ),
  );
  expect(faults).toEqual([]);
});

test('a selection asks for the fields that it names, through relations too', () => {
  const selection = ['name', 'booking.status', 'booking.contact.email', 'booking.contact.id'];
  expect(writeDocument(shapes, models.BookingService.get, selection)).toBe(
    'query($id:ID!){getBookingService(id:$id){name booking{status contact{email id}}}}',
  );
});
