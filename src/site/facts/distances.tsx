import { useSiteContent } from '#api/site-content/site-content';
import { Fact, FactList } from '#ui/fact-list';

export function Distances() {
  const { distances } = useSiteContent().apartment;
  if (distances.length === 0) return null;
  return (
    <div data-from="facts">
      <FactList>
        {distances.map(({ place, note, distance }, index) => (
          <Fact key={index} name={place} note={note}>
            {distance}
          </Fact>
        ))}
      </FactList>
    </div>
  );
}
