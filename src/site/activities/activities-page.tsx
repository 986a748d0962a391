import { Backpack, MapPin, Sun } from 'lucide-react';
import { useHolidayTips, type HolidayTip } from '#api/activities/holiday-tips';
import { Notice } from '#ui/notice';
import { PageHeader } from '../layout/page-header';
import { CallToAction } from '../parts/call-to-action';
import { Card, Cards } from '../parts/cards';
import { Distances } from '../parts/distances';
import { Reserved, Section } from '../parts/section';
import { Picture } from '../pictures/picture';
import { BUILT_IN_TIPS } from './built-in-tips';

function TipCard({ tip: { title, description, points, picture } }: { tip: HolidayTip }) {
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
              Keine Aktivitätsbereiche gefunden... Bis unsere eigenen Tipps hier stehen, empfehlen
              wir Ihnen die Klassiker.
            </Notice>
          ) : (
            <Notice tone="warning" onRetry={refetch}>
              Fehler beim Laden der Aktivitäten. Fallback-Inhalte werden angezeigt.
            </Notice>
          )}
        </Section>
      )}
      {(data?.length ? data : BUILT_IN_TIPS).map(({ id, title, tips }) => (
        <Section key={id} title={title}>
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
  return (
    <>
      <PageHeader
        title="Urlaubstipps & Aktivitäten"
        subtitle="Für Tage mit Rückenwind und Tage mit Schietwetter."
      />
      <Tips />
      <Section tone="sand" title="Praktisches für die Planung">
        <Cards>
          <Card title="In der Nähe" icon={MapPin}>
            <Distances />
          </Card>
          <Card title="Beste Reisezeit" icon={Sun}>
            <p>
              Von April bis September sind die Tage lang und mild genug für Strand, Watt und Rad.
            </p>
            <p>Wer Stille sucht, kommt im Herbst oder Winter. Wir haben das ganze Jahr geöffnet.</p>
          </Card>
          <Card title="Das gehört in den Koffer" icon={Backpack}>
            <ul>
              <li>Wind- und Regenjacke</li>
              <li>Ein warmer Pullover, auch im Sommer</li>
              <li>Sonnencreme und Mütze</li>
              <li>Alte Schuhe oder Socken fürs Watt</li>
              <li>Ein Fernglas</li>
            </ul>
          </Card>
        </Cards>
      </Section>
      <CallToAction picture="abend" />
    </>
  );
}
