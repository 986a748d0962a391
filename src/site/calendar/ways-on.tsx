import { lazy, Suspense, type ComponentProps } from 'react';
import { LinkButton } from '#ui/button';
import { useSettings } from '../live/use-facts';
import { enquiryLink } from '../stay/trip';
import type { BookAtOnce } from './book-at-once';

type WaysOnProps = ComponentProps<typeof BookAtOnce>;

function Enquire({ trip }: WaysOnProps) {
  return <LinkButton to={enquiryLink(trip)}>Unverbindlich anfragen</LinkButton>;
}

// Its form's checks weigh 25 kB, which the price does not wait for. Without them one can still ask.
const BookOrEnquire = lazy(() =>
  import('./book-at-once').then(
    (loaded) => ({ default: loaded.BookAtOnce }),
    () => ({ default: Enquire }),
  ),
);

export function WaysOn(props: WaysOnProps) {
  const enquire = <Enquire {...props} />;
  if (!useSettings()?.instantBooking.enabled) return enquire;
  return (
    <Suspense fallback={enquire}>
      <BookOrEnquire {...props} />
    </Suspense>
  );
}
