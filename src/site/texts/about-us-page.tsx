import { ABOUT_US } from '#domain/texts/defaults/about-us';
import { useChosenPictures } from '#api/gallery/shown-gallery';
import { LinkButton, ButtonRow } from '#ui/button';
import { PageHeader } from '../layout/page-header';
import { useSettings } from '../live/use-facts';
import { Section, Split } from '../parts/section';
import { SocialLink } from '../parts/social-link';
import { illustration, Picture } from '../pictures/picture';
import { EditableText } from './editable-text';

export default function AboutUsPage() {
  const photo = useChosenPictures().data?.hosts;
  const hosts = useSettings()?.hosts;
  return (
    <>
      <PageHeader title="Über uns" subtitle="Ihre Gastgeber in der Lüttje Koje" />
      <Section>
        <Split
          picture={<Picture source={photo ?? illustration('abend')} span="half" urgent />}
          long
        >
          <EditableText page="about-us" defaultText={ABOUT_US} />
          <SocialLink address={hosts?.socialUrl} />
          <ButtonRow>
            <LinkButton to="/contact">Schreiben Sie uns</LinkButton>
          </ButtonRow>
        </Split>
      </Section>
    </>
  );
}
