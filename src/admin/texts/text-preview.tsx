import { memo } from 'react';
import { fillText } from '#domain/texts/fill-text';
import { RichText } from '#ui/rich-text';
import { LoadFailure, Muted, Panel } from '#kit';
import styles from './text-preview.module.css';
import { useTextFacts } from './use-text-facts';

/** The text as the site would show it today. */
export const TextPreview = memo(function TextPreview({ template }: { template: string }) {
  const facts = useTextFacts();
  return (
    <Panel title="Vorschau">
      <LoadFailure query={facts} errorPrefix="Fehler beim Laden der Angaben" />
      <div role="region" aria-label="Vorschau des Textes" tabIndex={0} className={styles.preview}>
        <RichText markdown={fillText(template, facts.data)} />
      </div>
      <Muted>Eine Zeile, deren Platzhalter noch keinen Wert hat, wird ausgelassen.</Muted>
    </Panel>
  );
});
