import { Printer } from 'lucide-react';
import { createPortal } from 'react-dom';
import {
  destroyBy,
  keptUntil,
  registrationLines,
  type RegistrationForm,
} from '#domain/arrival/registration';
import { formatDay } from '#domain/days/format-day';
import type { BookedStay } from '#domain/stays/booked-stay';
import { Button, Dialog, Notice } from '#kit';
import styles from './registration-sheet.module.css';

function Sheet({ stay, form }: { stay: BookedStay; form: Partial<RegistrationForm> }) {
  return (
    <article className={styles.sheet}>
      <h3>Meldeschein für Beherbergungsstätten</h3>
      <p>Lüttje Koje · §§ 29 und 30 Bundesmeldegesetz</p>
      <dl>
        {registrationLines(stay, form).map(({ label, english, value }) => (
          <div key={label}>
            <dt>
              {label} <small lang="en">{english}</small>
            </dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p className={styles.byHand}>
        Unterschrift des Gastes am Tag der Ankunft
        <small lang="en">Guest’s signature on the day of arrival</small>
      </p>
      <p className={styles.byHand}>
        Vermerk der Gastgeber, falls der Pass abweicht, ungültig ist oder fehlt
      </p>
      <p className={styles.keeping}>
        Aufbewahren bis {formatDay(keptUntil(stay))}, danach vernichten bis{' '}
        {formatDay(destroyBy(stay))}.
      </p>
    </article>
  );
}

interface RegistrationSheetProps {
  stay: BookedStay;
  /** Editors get none. Without any, one sheet has just the dates. */
  forms: readonly RegistrationForm[] | null | undefined;
  onClose: () => void;
}

/** The browser prints it, so no file with a passport number is left anywhere. */
export function RegistrationSheet({ stay, forms, onClose }: RegistrationSheetProps) {
  const sheets = (forms?.length ? forms : [{}]).map((form, index) => (
    <Sheet key={index} stay={stay} form={form} />
  ));
  const printButton = (
    <Button variant="primary" icon={Printer} onClick={() => print()}>
      Drucken
    </Button>
  );
  return (
    <Dialog title="Meldeschein" onClose={onClose} footer={printButton}>
      {!forms && (
        <Notice>
          Die Angaben des Gastes sehen nur Administratoren. Dieses Blatt füllt er von Hand aus.
        </Notice>
      )}
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- lets the keyboard scroll it */}
      <div tabIndex={0}>{sheets}</div>
      {createPortal(<div className={styles.paper}>{sheets}</div>, document.body)}
    </Dialog>
  );
}
