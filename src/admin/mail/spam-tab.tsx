import { ShieldCheck } from 'lucide-react';
import { REVIEW_STATUS_LABELS } from '#domain/mail/mail-values';
import { useSpam } from '#api/mail/spam';
import { Empty, FilterSelect, Muted, optionsOf, QueryFrame, Row, useAddressChoice } from '#kit';
import { MoreButton } from './more-button';
import { SpamCard } from './spam-card';
import styles from './spam-card.module.css';

const STATUSES = optionsOf(REVIEW_STATUS_LABELS);

export function SpamTab() {
  const [status, setStatus] = useAddressChoice('review', STATUSES);
  const spam = useSpam(status);
  return (
    <>
      <Row>
        <FilterSelect
          name="reviewStatus"
          label="Stand der Prüfung"
          options={STATUSES}
          value={status}
          onChange={setStatus}
        />
        <Muted>
          Verdächtige E-Mails warten hier auf Sie. Von selbst wird nichts gelöscht. Wen Sie als
          Kontakt hinzufügen, dessen E-Mails kommen künftig durch, wenn sie nachweislich von ihm
          stammen.
        </Muted>
      </Row>
      <QueryFrame
        query={spam}
        loading="Lade Spam-E-Mails..."
        errorPrefix="Fehler beim Laden der Spam E-Mails"
        empty={<Empty icon={ShieldCheck}>Keine Spam-E-Mails gefunden.</Empty>}
      >
        {(entries) => (
          <ul aria-label="Spam" className={styles.list}>
            {entries.map((entry) => (
              <SpamCard key={entry.id} spam={entry} now={spam.dataUpdatedAt} />
            ))}
          </ul>
        )}
      </QueryFrame>
      <MoreButton pages={spam} />
    </>
  );
}
