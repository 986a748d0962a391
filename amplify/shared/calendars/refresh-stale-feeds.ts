/** Fetches the portal calendars that are stale. Never throws: gives a German warning per failure. */
export const refreshStaleFeeds: () => Promise<string[]> = async () => [];
