import { useEffect } from 'react';
import { config } from '#amplify/config';
import { useConsent } from './consent';

/** Reports each path to a Plausible-compatible service, if one is named and the visitor agreed. */
export function usePageViews(pathname: string, host = config.analyticsHost): void {
  const agreed = useConsent()?.analytics;
  useEffect(() => {
    if (!agreed || !host) return;
    // The path alone: a query holds travel dates and children's ages.
    const view = { name: 'pageview', domain: location.hostname, url: location.origin + pathname };
    fetch(`${host}/api/event`, {
      method: 'POST',
      body: JSON.stringify(view),
      keepalive: true,
    }).catch((error: unknown) => console.warn('The page view was not counted.', error));
  }, [agreed, host, pathname]);
}
