import { useEffect, useState } from 'react';

const TYPING_PAUSE_MS = 250;

/** What was typed, once typing pauses: the server is not asked at every key. */
export function useAfterPause(typed: string): string {
  const [settled, setSettled] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return settled;
}
