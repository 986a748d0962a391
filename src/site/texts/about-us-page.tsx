import { ABOUT_US_PAGE } from '#domain/blocks/pages/about-us';
import { ABOUT_US } from '#domain/texts/defaults/about-us';
import { LinkButton } from '#ui/button';
import { Banner } from '../blocks/banner';
import { Ending } from '../blocks/blocks';
import { useBlock } from '../blocks/use-block';
import { useSettings } from '../live/use-facts';
import { Section, Split } from '../parts/section';
import { SocialLink } from '../parts/social-link';
import { Picture } from '../pictures/picture';
import { EditableText } from './editable-text';

export default function AboutUsPage() {
  const { picture, isGone } = useBlock(ABOUT_US_PAGE.portrait);
  const hosts = useSettings()?.hosts;
  return (
    <>
      <Banner block={ABOUT_US_PAGE.banner} />
      {!isGone && (
        <Section>
          <Split picture={picture && <Picture source={picture} span="half" urgent />} long>
            <EditableText page="about-us" defaultText={ABOUT_US} />
            <SocialLink address={hosts?.socialUrl} />
          </Split>
        </Section>
      )}
      <Ending block={ABOUT_US_PAGE.ending}>
        <LinkButton to="/contact">Schreiben Sie uns</LinkButton>
      </Ending>
    </>
  );
}
