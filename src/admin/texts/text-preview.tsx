import { memo } from 'react';
import { fillText } from '#domain/texts/fill-text';
import { config } from '#amplify/config';
import { usePublicSettings } from '#api/settings/public-settings';
import { useTariffs } from '#api/tariffs/tariffs';
import { RichText } from '#ui/rich-text';
import { LoadFailure, Muted, Panel, useCurrentDay } from '#kit';
import styles from './text-preview.module.css';

/** The text as the site would show it today. */
export const TextPreview = memo(function TextPreview({ template }: { template: string }) {
  const settings = usePublicSettings();
  const tariffs = useTariffs();
  const today = useCurrentDay();
  const facts = settings.data &&
    tariffs.data && { settings: settings.data, tariffs: tariffs.data, today, deployment: config };
  return (
    <Panel title="Vorschau">
      <LoadFailure
        query={settings.error ? settings : tariffs}
        errorPrefix="Fehler beim Laden der Angaben"
      />
      <div role="region" aria-label="Vorschau des Textes" tabIndex={0} className={styles.preview}>
        <RichText markdown={fillText(template, facts)} />
      </div>
      <Muted>Eine Zeile, deren Platzhalter noch keinen Wert hat, wird ausgelassen.</Muted>
    </Panel>
  );
});
