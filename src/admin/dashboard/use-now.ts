import { useEffect, useState } from 'react';
import { berlinDay } from '../../../domain/days/berlin-time';

const TICK_MS = 60_000;

/** Keeps up with the clock on a dashboard that stays open. */
export function useNow() {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const now = new Date();
  return { now, today: berlinDay(now) };
}
