import { CALENDAR } from '#domain/blocks/pages/calendar';
import { SHARED } from '#domain/blocks/pages/shared';
import { LinkButton } from '#ui/button';
import { useToday } from '#ui/use-today';
import { Banner } from '../blocks/banner';
import { BlockText } from '../blocks/block-text';
import { BlockBand, Ending } from '../blocks/blocks';
import { Section } from '../parts/section';
import { Planner } from './planner';

export default function CalendarPage() {
  const today = useToday();
  return (
    <>
      <Banner block={CALENDAR.banner} />
      <Section from="calendar">
        <Planner key={today ? 'live' : 'prerendered'} today={today} />
      </Section>
      <BlockBand block={CALENDAR.allYear} tone="sand">
        <BlockText block={SHARED.stayFacts} />
      </BlockBand>
      <Ending block={CALENDAR.ending}>
        <LinkButton to="/contact">Nach einem Termin fragen</LinkButton>
      </Ending>
    </>
  );
}
