import { staff } from '../client';

const read = (enquiries?: number) => staff.call(({ queries }) => queries.getToday({ enquiries }));

let early: ReturnType<typeof read> | undefined;

/** Asks while the app's scripts are still on their way. */
export function readTodayEarly(): void {
  early = read();
  // It may have failed for want of a session, which a sign-in then mends.
  early.catch(() => (early = undefined));
}

/** The early answer serves once. */
export function readToday(enquiries: number | undefined) {
  const answer = early ?? read(enquiries);
  early = undefined;
  return answer;
}
