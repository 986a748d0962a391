import { Gift, MessageCircleHeart, ReceiptEuro } from 'lucide-react';
import { HOME } from '#domain/blocks/pages/home';
import { BlockCard, BlockSection } from '../blocks/blocks';
import { Cards } from '../parts/cards';

export function WhyDirect() {
  return (
    <BlockSection block={HOME.direct} tone="sand">
      <Cards>
        <BlockCard block={HOME.directPrice} icon={ReceiptEuro} />
        <BlockCard block={HOME.directHosts} icon={MessageCircleHeart} />
        <BlockCard block={HOME.directWishes} icon={Gift} />
      </Cards>
    </BlockSection>
  );
}
