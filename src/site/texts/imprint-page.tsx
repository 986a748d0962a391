import { IMPRINT } from '#domain/texts/defaults/imprint';
import { PageHeader } from '../layout/page-header';
import { Section } from '../parts/section';
import { EditableText } from './editable-text';

export default function ImprintPage() {
  return (
    <>
      <PageHeader title="Impressum" />
      <Section>
        <EditableText page="impressum" defaultText={IMPRINT} />
      </Section>
    </>
  );
}
