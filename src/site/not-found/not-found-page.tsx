import { NOT_FOUND } from '#domain/blocks/pages/not-found';
import { ButtonRow, LinkButton } from '#ui/button';
import { Banner } from '../blocks/banner';
import { BlockBand } from '../blocks/blocks';

export default function NotFoundPage() {
  return (
    <>
      <Banner block={NOT_FOUND.banner} />
      <BlockBand block={NOT_FOUND.ebb}>
        <ButtonRow>
          <LinkButton to="/">Zur Startseite</LinkButton>
          <LinkButton to="/belegung" variant="secondary">
            Freie Termine ansehen
          </LinkButton>
        </ButtonRow>
      </BlockBand>
    </>
  );
}
