/** Why a feed cannot be used, in German. Whatever was imported before then stays. */
export class FeedError extends Error {
  override readonly name = 'FeedError';
}
