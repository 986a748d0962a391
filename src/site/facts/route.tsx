import { destinationOf, routeLinks } from '#domain/apartment/route-links';
import { useSiteContent } from '#api/site-content/site-content';
import { ButtonRow, LinkButton } from '#ui/button';
import { Fact, FactList } from '#ui/fact-list';
import { useSettings } from '../live/use-facts';

/** Until an address is known, the route ends in the nearest town, and says so. */
const TOWN = 'Norden, Ostfriesland';

export function Route() {
  const { address, position, parking } = useSiteContent().apartment;
  const destination = destinationOf({ address, position }, useSettings()?.hosts);
  return (
    <>
      <div data-from="facts">
        <FactList>
          <Fact name={destination ? 'Ziel' : 'Route bis'}>{destination || TOWN}</Fact>
          {address && position && <Fact name="Koordinaten">{position}</Fact>}
          {parking && <Fact name="Parken">{parking}</Fact>}
        </FactList>
      </div>
      <ButtonRow>
        {routeLinks(destination || TOWN, position).map(({ service, href }) => (
          <LinkButton key={service} to={href} variant="secondary" target="_blank" rel="noreferrer">
            {service}
          </LinkButton>
        ))}
      </ButtonRow>
    </>
  );
}
