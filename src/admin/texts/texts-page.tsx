import { keysOf } from '#domain/keys-of';
import type { TextPage } from '#domain/texts/text-pages';
import { useSiteText } from '#api/texts/texts';
import { Notice, Page, QueryFrame, Tabs } from '#kit';
import { BlocksTab } from './blocks-tab';
import { FactsForm } from './facts-form';
import { TermsVersions } from './terms-versions';
import { TextEditor } from './text-editor';

const TAB_LABELS: Record<TextPage, string> = {
  'about-us': 'Über uns',
  links: 'Links',
  impressum: 'Impressum',
  agb: 'AGB',
  datenschutz: 'Datenschutz',
};

const LEGAL_PAGES: readonly TextPage[] = ['impressum', 'agb', 'datenschutz'];

function TextTab({ page }: { page: TextPage }) {
  return (
    <>
      {LEGAL_PAGES.includes(page) && (
        <Notice>
          Der mitgelieferte Text ist eine Vorlage und keine Rechtsberatung. Bitte lassen Sie ihn
          prüfen.
        </Notice>
      )}
      <QueryFrame query={useSiteText(page)} errorPrefix="Fehler beim Laden des Textes">
        {(stored) => <TextEditor {...{ page, stored }} />}
      </QueryFrame>
      {page === 'agb' && <TermsVersions />}
    </>
  );
}

export function TextsPage() {
  const tabs = keysOf(TAB_LABELS).map((page) => ({
    id: page,
    label: TAB_LABELS[page],
    content: <TextTab page={page} />,
  }));
  return (
    <Page
      title="Texte"
      subtitle="Ihre eigenen Worte und Bilder für die Website. Preise, Zeiten und Fristen setzt sie selbst ein."
    >
      <Tabs
        label="Seiten"
        tabs={[
          { id: 'blocks', label: 'Alle Seiten', content: <BlocksTab /> },
          { id: 'apartment', label: 'Wohnung', content: <FactsForm /> },
          ...tabs,
        ]}
      />
    </Page>
  );
}
