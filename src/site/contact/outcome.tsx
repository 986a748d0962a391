import { useEffect, useRef, useState } from 'react';
import { mayHaveArrived } from '#api/api-error';
import { Notice } from '#ui/notice';

const SCROLL_DELAY_MS = 100;
const SHOWN_MS = 5000;

/** The answer to one submission. The message goes after a while; a short line stays behind. */
export function Outcome({ error }: { error: Error | null }) {
  const [isFresh, setFresh] = useState(true);
  const place = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const show = () => {
      place.current?.focus({ preventScroll: true });
      place.current?.scrollIntoView({ block: 'center' });
    };
    const timers = [setTimeout(show, SCROLL_DELAY_MS), setTimeout(() => setFresh(false), SHOWN_MS)];
    return () => timers.forEach(clearTimeout);
  }, []);

  return (
    <div ref={place} tabIndex={-1}>
      {error ? (
        <Notice tone="danger">
          {isFresh && (
            <p>
              Es ist ein Fehler aufgetreten. Bitte versuchen Sie es erneut oder kontaktieren Sie uns
              direkt.
            </p>
          )}
          {mayHaveArrived(error) ? (
            <>
              <p>
                Wir können nicht bestätigen, dass Ihre Nachricht angekommen ist. {error.message}{' '}
                Senden Sie sie ruhig noch einmal: Dieselbe Nachricht erreicht uns nicht doppelt.
              </p>
              <button type="submit">Erneut senden</button>
            </>
          ) : (
            <p>Ihre Nachricht wurde nicht gesendet. {error.message}</p>
          )}
        </Notice>
      ) : (
        <Notice tone="success">
          {isFresh
            ? 'Vielen Dank für Ihre Nachricht! Wir haben Ihre Anfrage erhalten und melden uns schnellstmöglich bei Ihnen. Bitte prüfen Sie auch Ihren Spam-Ordner für unsere Antwort.'
            : 'Ihre Anfrage ist bei uns angekommen.'}
        </Notice>
      )}
    </div>
  );
}
