const RealDate = Date;

/** The machine's time, whatever a test has set. */
export const realNow = (): number => RealDate.now();

/** How far the backend's time is ahead of the machine's, in memory that all workers share. */
export const clockShift = new BigInt64Array(new SharedArrayBuffer(8));

/** From here on, `Date` in this thread runs ahead by the given shift. */
export function followShift(shift: BigInt64Array): void {
  const now = () => RealDate.now() + Number(Atomics.load(shift, 0));
  globalThis.Date = new Proxy(RealDate, {
    construct: (target, args, newTarget) =>
      Reflect.construct(target, args.length ? args : [now()], newTarget) as Date,
    get: (target, name) => (name === 'now' ? now : (Reflect.get(target, name) as unknown)),
  });
}

export function shiftClock(milliseconds: number): void {
  Atomics.store(clockShift, 0, BigInt(Math.round(milliseconds)));
}
