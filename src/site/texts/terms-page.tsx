import { TERMS } from '#domain/texts/defaults/terms';
import { PageHeader } from '../layout/page-header';
import { Section } from '../parts/section';
import { EditableText } from './editable-text';

export default function TermsPage() {
  return (
    <>
      <PageHeader title="AGB" subtitle="Allgemeine Geschäftsbedingungen für Ihren Aufenthalt" />
      <Section>
        <EditableText page="agb" defaultText={TERMS} />
      </Section>
    </>
  );
}
