import { TERMS_PAGE } from '#domain/blocks/pages/legal';
import { TERMS } from '#domain/texts/defaults/terms';
import { Banner } from '../blocks/banner';
import { Section } from '../parts/section';
import { EditableText } from './editable-text';

export default function TermsPage() {
  return (
    <>
      <Banner block={TERMS_PAGE.banner} />
      <Section>
        <EditableText page="agb" defaultText={TERMS} />
      </Section>
    </>
  );
}
