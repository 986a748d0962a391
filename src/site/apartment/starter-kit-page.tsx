import { Baby, PackagePlus, RefreshCw } from 'lucide-react';
import { STARTER_KIT } from '#domain/blocks/pages/starter-kit';
import { LinkButton } from '#ui/button';
import { Banner } from '../blocks/banner';
import { BlockBand, BlockCard, BlockSection, Ending } from '../blocks/blocks';
import { Cards } from '../parts/cards';

export default function StarterKitPage() {
  return (
    <>
      <Banner block={STARTER_KIT.banner} />
      <BlockBand block={STARTER_KIT.intro} />
      <BlockSection block={STARTER_KIT.later}>
        <Cards>
          <BlockCard block={STARTER_KIT.refill} icon={RefreshCw} />
          <BlockCard
            block={STARTER_KIT.more}
            icon={PackagePlus}
            link={{ to: '/extras', text: 'Extras und Preise' }}
          />
          <BlockCard block={STARTER_KIT.children} icon={Baby} />
        </Cards>
      </BlockSection>
      <Ending block={STARTER_KIT.ending}>
        <LinkButton to="/contact?subject=question">Frage stellen</LinkButton>
        <LinkButton to="/about" variant="secondary">
          Zur Ferienwohnung
        </LinkButton>
      </Ending>
    </>
  );
}
