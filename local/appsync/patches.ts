import { dynamodbUtils } from '@aws-amplify/amplify-appsync-simulator/lib/velocity/util/dynamodb-utils.js';
import { generalUtils } from '@aws-amplify/amplify-appsync-simulator/lib/velocity/util/general-utils.js';
import infoModule from '@aws-amplify/amplify-appsync-simulator/lib/velocity/util/info.js';
import { mapUtils } from '@aws-amplify/amplify-appsync-simulator/lib/velocity/util/map-utils.js';
import { transformUtils } from '@aws-amplify/amplify-appsync-simulator/lib/velocity/util/transform/index.js';
import { map } from '@aws-amplify/amplify-appsync-simulator/lib/velocity/value-mapper/mapper.js';
import { convertToAttr } from '@aws-sdk/util-dynamodb';
import type { GraphQLResolveInfo } from 'graphql';
import { remembered } from '../remembered';
import { toExpression, type Filter } from './filter-expression';

// Corrections to the simulator's template functions. Its version is pinned for their sake.

/** The simulator wraps values in imitations of Java's types. */
const plain = <T>(value: unknown) => JSON.parse(JSON.stringify(value ?? null)) as T;

// It stored '' as NULL, which made a record with a required text unreadable.
Object.assign(dynamodbUtils, {
  toDynamoDB: (value: unknown) => convertToAttr(plain<unknown>(value)),
});

// Its conditions lost their values, attributeExists sent an unused one, and size was ignored.
Object.assign(transformUtils, {
  toDynamoDBFilterExpression: (filter: unknown) =>
    JSON.stringify(toExpression(plain<Filter>(filter))),
  toDynamoDBConditionExpression(filter: unknown) {
    const { expressionValues, ...rest } = toExpression(plain<Filter>(filter));
    return JSON.stringify(
      Object.keys(expressionValues).length > 0 ? { ...rest, expressionValues } : rest,
    );
  },
});

// It always returned an empty map, so a user who may update but not delete could clear fields.
Object.assign(mapUtils, {
  copyAndRetainAllKeys(source: unknown, keys: unknown): unknown {
    const kept = plain<string[]>(keys);
    return map(
      Object.fromEntries(
        Object.entries(plain<object>(source)).filter(([key]) => kept.includes(key)),
      ),
    );
  },
});

// It printed the whole selection anew for each of a resolver's templates.
const { createInfo } = infoModule;
infoModule.createInfo = remembered(
  (info: GraphQLResolveInfo) => map(createInfo(info)) as ReturnType<typeof createInfo>,
  new WeakMap(),
);

// With both missing it gave '', so a record without a parent looked one up by an empty key.
Object.assign(generalUtils, {
  defaultIfNull: (value: unknown, fallback: unknown) => value ?? fallback ?? null,
});
