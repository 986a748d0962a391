import { useState } from 'react';
import { Button } from '../../ui/button';

/** Asks once more, since declining frees the nights for others. */
export function DeclineOffer({ pending, onDecline }: { pending: boolean; onDecline: () => void }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button look="link" aria-expanded={asking} onClick={() => setAsking(!asking)}>
        {asking ? 'Angebot doch behalten' : 'Angebot ablehnen'}
      </Button>
      {asking && (
        <Button look="outline" pending={pending} onClick={onDecline}>
          Ablehnen und die Nächte freigeben
        </Button>
      )}
    </>
  );
}
