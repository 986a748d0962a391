import { IMPRINT_PAGE } from '#domain/blocks/pages/legal';
import { IMPRINT } from '#domain/texts/defaults/imprint';
import { Banner } from '../blocks/banner';
import { Section } from '../parts/section';
import { EditableText } from './editable-text';

export default function ImprintPage() {
  return (
    <>
      <Banner block={IMPRINT_PAGE.banner} />
      <Section>
        <EditableText page="impressum" defaultText={IMPRINT} />
      </Section>
    </>
  );
}
