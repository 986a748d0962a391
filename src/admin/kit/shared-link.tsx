import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { copyText } from '#ui/copy-text';
import { Button } from './button';
import { Fact, Facts } from './facts';
import { Row } from './layout';

/** A link that the hosts pass on. `children` are the buttons beside the one that copies it. */
export function SharedLink(props: { label: string; link: string; children: ReactNode }) {
  const { label, link, children } = props;
  return (
    <>
      <Facts>
        <Fact wide label={label}>
          <a href={link} target="_blank" rel="noreferrer">
            {link}
          </a>
        </Fact>
      </Facts>
      <Row>
        <Button small icon={Copy} onClick={() => void copyText(link, 'Link')}>
          Link kopieren
        </Button>
        {children}
      </Row>
    </>
  );
}
