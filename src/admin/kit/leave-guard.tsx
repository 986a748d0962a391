import { useEffect, useRef } from 'react';
import { useLocation } from 'react-router-dom';
import { historyGate } from '#ui/history-gate';
import { mayLeave, unsavedInputs } from '#ui/unsaved-input';
import { useLinkGuard } from '#ui/use-link-guard';
import { useDiscardQuestion } from './use-leave';

interface Entry {
  address: string;
  /** The router numbers its entries. One made by a link to an anchor has no state. */
  state: { idx?: number } | null;
}

const currentEntry = (): Entry => ({
  address: location.pathname + location.search,
  state: history.state as Entry['state'],
});

const restore = ({ state, address }: Entry) => history.pushState(state, '', address);

/** The browser has moved already, while the router still shows the form. It learns of it last. */
function useHistoryGuard(ask: () => Promise<boolean>) {
  const routed = useLocation();
  const shown = useRef(currentEntry());
  useEffect(() => {
    shown.current = currentEntry();
  }, [routed]);

  useEffect(() => {
    let phase: 'watching' | 'asking' | 'returning' | 'passing' = 'watching';

    function pass() {
      phase = 'passing';
      dispatchEvent(new PopStateEvent('popstate', { state: currentEntry().state }));
      phase = 'watching';
    }

    function stay() {
      const steps = (shown.current.state?.idx ?? NaN) - (currentEntry().state?.idx ?? NaN);
      phase = steps ? 'returning' : 'watching';
      if (steps) history.go(steps);
      else if (currentEntry().address !== shown.current.address) restore(shown.current);
    }

    historyGate.onStep = (event) => {
      const hasMoved = currentEntry().address !== shown.current.address;
      if (phase === 'passing') return;
      if (phase === 'watching' && !(hasMoved && unsavedInputs().length > 0)) return;
      event.stopImmediatePropagation();
      if (phase === 'returning') {
        phase = 'watching';
        if (hasMoved) restore(shown.current);
      } else if (phase === 'watching') {
        phase = 'asking';
        void mayLeave(ask).then((may) => (may ? pass() : stay()));
      }
    };
    return () => {
      historyGate.onStep = undefined;
    };
  }, [ask]);
}

/** Asks before a link, Back or Forward takes unsaved input away. */
export function LeaveGuard() {
  const ask = useDiscardQuestion();
  useLinkGuard(ask);
  useHistoryGuard(ask);
  return null;
}
