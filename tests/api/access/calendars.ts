export default {
  getCalendarFeed: 'admin',
  listCalendarFeeds: 'admin',
  getCalendarExport: 'admin',
  listCalendarExports: 'admin',
  getImportedStay: 'staff',
  listImportedStays: 'staff',
  importedStaysByDeparture: 'staff',
  saveCalendarFeed: 'admin',
  deleteCalendarFeed: 'admin',
  syncCalendarFeeds: 'admin',
  saveCalendarExport: 'admin',
  dismissStayConflict: 'admin',
};
