/** What "Heute" holds for a caller, by part. A part that failed is its message. */
export async function todayOf(caller, args = {}) {
  const { parts } = await caller.call('getToday', args);
  return Object.fromEntries(
    parts.map(({ name, json, failure }) => [name, failure ?? JSON.parse(json)]),
  );
}
