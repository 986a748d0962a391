import { PageHeader } from '../layout/page-header';
import { CallToAction } from '../parts/call-to-action';
import { Section, Split } from '../parts/section';
import { Illustration } from '../pictures/picture';
import { ServiceMenu } from './service-menu';

export default function BreakfastPage() {
  return (
    <>
      <PageHeader
        title="Frühstück"
        subtitle="Ausschlafen dürfen Sie selbst. Den Rest übernehmen wir."
      />
      <Section>
        <Split picture={<Illustration name="fruehstueck" span="half" urgent />}>
          <h2>Erst mal in Ruhe frühstücken</h2>
          <p>
            Eine eigene Wohnung haben und trotzdem nicht zum Bäcker müssen: Bei uns geht beides. Das
            Frühstück ist ein Angebot und kein Muss. Bestellen Sie es für jeden Morgen oder nur für
            den Sonntag.
          </p>
          <p>Vertragen Sie etwas nicht? Sagen Sie es uns bitte bei der Bestellung.</p>
        </Split>
      </Section>
      <Section>
        <ServiceMenu breakfast />
      </Section>
      <CallToAction
        title="Appetit bekommen?"
        text="Suchen Sie sich Ihre Tage aus und schreiben Sie in die Anfrage, an welchen Sie frühstücken möchten. Sie können sich auch später noch entscheiden."
        picture="aussenbereich"
      />
    </>
  );
}
