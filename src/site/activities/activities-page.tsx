import { Backpack, MapPin, Sun } from 'lucide-react';
import { ACTIVITIES } from '#domain/blocks/pages/activities';
import { useHolidayTips, type HolidayTip } from '#api/activities/holiday-tips';
import { LinkButton } from '#ui/button';
import { Notice } from '#ui/notice';
import { Banner } from '../blocks/banner';
import { BlockCard, BlockSection, Ending } from '../blocks/blocks';
import { HasOwnPhotos, useShowsDrawings } from '../blocks/use-block';
import { Distances } from '../facts/distances';
import { Card, Cards } from '../parts/cards';
import { Reserved, Section } from '../parts/section';
import { illustration, Picture } from '../pictures/picture';
import { BUILT_IN_TIPS } from './built-in-tips';

function TipCard({ tip }: { tip: HolidayTip }) {
  const { title, description, points, drawing } = tip;
  const picture = useShowsDrawings() && drawing ? illustration(drawing) : tip.picture;
  return (
    <Card title={title} picture={picture && <Picture source={picture} span="half" />}>
      {description.split(/\n+/).map((paragraph, index) => (
        <p key={index}>{paragraph}</p>
      ))}
      {points.length > 0 && (
        <ul aria-label="Interessante Punkte">
          {points.map((point, index) => (
            <li key={index}>{point}</li>
          ))}
        </ul>
      )}
    </Card>
  );
}

function Tips() {
  const { data, isPending, refetch } = useHolidayTips();
  if (isPending)
    return (
      <Section>
        <Reserved>Aktivitäten werden geladen...</Reserved>
      </Section>
    );
  return (
    <>
      {!data?.length && (
        <Section>
          {data ? (
            <Notice tone="info">
              Keine Aktivitätsbereiche gefunden... Fragen Sie uns gern nach Tipps für Ihren Urlaub.
            </Notice>
          ) : (
            <Notice tone="warning" onRetry={refetch}>
              Fehler beim Laden der Aktivitäten. Fallback-Inhalte werden angezeigt.
            </Notice>
          )}
        </Section>
      )}
      {(data ?? BUILT_IN_TIPS).map(({ id, title, tips }) => (
        <Section key={id} from="tips" title={title}>
          <Cards>
            {tips.map((tip) => (
              <TipCard key={tip.id} tip={tip} />
            ))}
          </Cards>
        </Section>
      ))}
    </>
  );
}

export default function ActivitiesPage() {
  const { data = [] } = useHolidayTips();
  return (
    <HasOwnPhotos value={data.some(({ tips }) => tips.some(({ picture }) => picture))}>
      <Banner block={ACTIVITIES.banner} />
      <Tips />
      <BlockSection block={ACTIVITIES.planning} tone="sand">
        <Cards>
          <BlockCard block={ACTIVITIES.nearby} icon={MapPin}>
            <Distances />
          </BlockCard>
          <BlockCard block={ACTIVITIES.season} icon={Sun} />
          <BlockCard block={ACTIVITIES.packing} icon={Backpack} />
        </Cards>
      </BlockSection>
      <Ending block={ACTIVITIES.ending}>
        <LinkButton to="/belegung">Freie Termine ansehen</LinkButton>
        <LinkButton to="/links" variant="secondary">
          Gezeiten, Fähren, Wetter
        </LinkButton>
      </Ending>
    </HasOwnPhotos>
  );
}
