import type { ReactNode } from 'react';
import type { BuiltInName } from '#domain/gallery/built-in-pictures';
import { LinkButton, ButtonRow } from '#ui/button';
import { Illustration } from '../pictures/picture';
import { Section, Split } from './section';

interface CallToActionProps {
  title?: string;
  text?: string;
  picture?: BuiltInName;
  /** Buttons other than the usual two. */
  children?: ReactNode;
}

/** The band that closes a page with the next step. */
export function CallToAction({
  title = 'Wann dürfen wir Sie erwarten?',
  text = 'Wählen Sie Ihre Tage im Kalender. Sie sehen sofort den ganzen Preis und fragen unverbindlich bei uns an.',
  picture = 'wattenmeer',
  children,
}: CallToActionProps) {
  return (
    <Section tone="sea">
      <Split picture={<Illustration name={picture} span="half" />} flipped>
        <h2>{title}</h2>
        <p>{text}</p>
        <ButtonRow>
          {children ?? (
            <>
              <LinkButton to="/belegung">Freie Termine ansehen</LinkButton>
              <LinkButton to="/contact" variant="secondary">
                Nachricht schreiben
              </LinkButton>
            </>
          )}
        </ButtonRow>
      </Split>
    </Section>
  );
}
