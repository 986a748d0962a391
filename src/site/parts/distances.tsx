import { Fact, FactList } from '#ui/fact-list';

export function Distances() {
  return (
    <FactList>
      <Fact name="Norden" note="Altstadt, Teemuseum und Bahnhof">
        8 km
      </Fact>
      <Fact name="Norddeich" note="Strand und Fähren zu den Inseln">
        9 km
      </Fact>
      <Fact name="Greetsiel" note="Kutterhafen und Giebelhäuser">
        10 km
      </Fact>
    </FactList>
  );
}
