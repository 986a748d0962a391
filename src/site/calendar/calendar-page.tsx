import { useToday } from '#ui/use-today';
import { PageHeader } from '../layout/page-header';
import { Section, Split } from '../parts/section';
import { Illustration } from '../pictures/picture';
import { StayFacts } from '../stay/stay-facts';
import { Planner } from './planner';

export default function CalendarPage() {
  const today = useToday();
  return (
    <>
      <PageHeader
        title="Belegung"
        subtitle="Wählen Sie Anreise und Abreise. Den ganzen Preis sehen Sie sofort, noch bevor Sie anfragen."
      />
      <Section>
        <Planner key={today ? 'live' : 'prerendered'} today={today} />
      </Section>
      <Section tone="sand">
        <Split picture={<Illustration name="leuchtturm" span="half" />}>
          <h2>Ganzjährig buchbar</h2>
          <StayFacts />
        </Split>
      </Section>
    </>
  );
}
