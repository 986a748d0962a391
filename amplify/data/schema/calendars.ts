import { a } from '@aws-amplify/backend';
import { IMPORTED_STAY_KIND_LABELS } from '#domain/calendars/calendar-values';
import { keysOf } from '#domain/keys-of';
import { adminCalls, adminReads, READ_ONLY, staffReads } from '../rights';
import { servedBy } from '../served-by';

export const calendarSchema = {
  ImportedStayKind: a.enum(keysOf(IMPORTED_STAY_KIND_LABELS)),

  /** One portal. Without an address it only reads our export. */
  CalendarFeed: a
    .model({
      name: a.string().required(),
      url: a.string(),
      ignoreBlocks: a.boolean().required(),
      /** The stays that are not over yet. An index might lag behind them. */
      stayIds: a.id().required().array().required(),
      lastAttemptAt: a.datetime(),
      lastSuccessAt: a.datetime(),
      lastError: a.string(),
      failingSince: a.datetime(),
      failureNotifiedAt: a.datetime(),
      /** Since when the feed shows none of its future stays, which stay held meanwhile. */
      emptySince: a.datetime(),
      deletingSince: a.datetime(),
      /** Only in the answer to a fetch: what the hosts have to put right about its stays. */
      notices: a.string().required().array(),
      version: a.integer().required(),
      createdBy: a.string(),
    })
    .disableOperations([...READ_ONLY])
    .authorization(adminReads),

  ImportedStay: a
    .model({
      feedId: a.id().required(),
      portalName: a.string().required(),
      source: a.ref('BookingSource').required(),
      uid: a.string().required(),
      kind: a.ref('ImportedStayKind').required(),
      checkInDate: a.date().required(),
      checkOutDate: a.date().required(),
      summary: a.string().required(),
      description: a.string().required(),
      /** The bookings, blackouts and stays that it repeats, and so never stands in the way of. */
      echoOf: a.id().required().array().required(),
      /** What held its nights already when it arrived or moved. */
      conflictsWith: a.id().required().array().required(),
      /** Since when an echo has had no original. */
      orphanedSince: a.datetime(),
      /** It only repeats what our export has closed at the portal, and so holds no night. */
      isMirror: a.boolean(),
      /** The booking that took it over. */
      bookingId: a.id(),
      /** Only a stay that was taken over outlives its cancellation. */
      cancelledAt: a.datetime(),
      /** The portal's dates, or its cancellation, that the hosts' booking need not follow. */
      acceptedDrift: a.string(),
      listKey: a.string().required(),
      /** Set while it may have an issue. Once it is over, only while it has one. */
      watchKey: a.string(),
    })
    .secondaryIndexes((index) => [
      index('listKey')
        .sortKeys(['checkOutDate'])
        .name('byDeparture')
        .queryField('importedStaysByDeparture'),
      index('watchKey').name('watched').queryField('watchedImportedStays'),
    ])
    .disableOperations([...READ_ONLY])
    .authorization(staffReads),

  ServedPeriod: a.customType({
    ownerId: a.id().required(),
    from: a.integer().required(),
    to: a.integer().required(),
    withdrawnAt: a.datetime(),
  }),

  /** The id is that of the portal's feed, or `hosts`. Without a token the address is revoked. */
  CalendarExport: a
    .model({
      token: a.string(),
      lastReadAt: a.datetime(),
      /** The nights that the reader was given, and may therefore mirror back. */
      served: a.ref('ServedPeriod').required().array().required(),
    })
    .disableOperations([...READ_ONLY])
    .authorization(adminReads),

  SaveCalendarFeed: a.customType({
    id: a.id(),
    version: a.integer(),
    name: a.string().required(),
    url: a.string(),
    ignoreBlocks: a.boolean(),
    requestId: a.string(),
  }),

  DeleteCalendarFeed: a.customType({ id: a.id().required() }),

  SyncCalendarFeeds: a.customType({
    /** All feeds when left out. */
    id: a.id(),
    /** The hosts confirm that this feed's stays are really gone. */
    confirmEmpty: a.boolean(),
  }),

  SaveCalendarExport: a.customType({ id: a.id().required(), enabled: a.boolean().required() }),

  DismissStayConflict: a.customType({
    id: a.id().required(),
    /** Dismisses instead that the portal has moved or cancelled a stay that was taken over. */
    drift: a.boolean(),
  }),

  saveCalendarFeed: a
    .mutation()
    .arguments({ input: a.ref('SaveCalendarFeed').required() })
    .returns(a.ref('CalendarFeed'))
    .authorization(adminCalls)
    .handler(servedBy('calendars')),

  deleteCalendarFeed: a
    .mutation()
    .arguments({ input: a.ref('DeleteCalendarFeed').required() })
    .returns(a.ref('CalendarFeed'))
    .authorization(adminCalls)
    .handler(servedBy('calendars')),

  syncCalendarFeeds: a
    .mutation()
    .arguments({ input: a.ref('SyncCalendarFeeds').required() })
    .returns(a.ref('CalendarFeed').required().array())
    .authorization(adminCalls)
    .handler(servedBy('calendars')),

  saveCalendarExport: a
    .mutation()
    .arguments({ input: a.ref('SaveCalendarExport').required() })
    .returns(a.ref('CalendarExport'))
    .authorization(adminCalls)
    .handler(servedBy('calendars')),

  dismissStayConflict: a
    .mutation()
    .arguments({ input: a.ref('DismissStayConflict').required() })
    .returns(a.ref('ImportedStay'))
    .authorization(adminCalls)
    .handler(servedBy('calendars')),
};
