import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { IconButton } from './button';
import styles from './dialog.module.css';
import { useLeave } from './use-leave';

export interface DialogProps {
  title: string;
  /** Without it the dialog cannot be dismissed, and the page behind it cannot be read. */
  onClose?: () => void;
  /** It cannot be dismissed just now. */
  busy?: boolean;
  /** A small dialog stays a box on a phone; the others fill its screen. */
  size?: 'small' | 'medium' | 'large';
  footer?: ReactNode;
  children?: ReactNode;
}

const FIELDS = ':is(input:not([type=hidden]), select, textarea):not(:disabled, [readonly])';
const STOPS = ':is(a[href], button, input, select, textarea, summary, iframe, [tabindex])';

/** A modal dialog lets Tab leave for the browser's own controls; wrap around instead. */
function wrapTab(event: KeyboardEvent<HTMLDialogElement>) {
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>(STOPS)].filter(
    (stop) => stop.tabIndex >= 0 && !stop.matches(':disabled') && stop.getClientRects().length > 0,
  );
  const [from, to] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
  if (document.activeElement !== from) return;
  event.preventDefault();
  to?.focus();
}

/** Open for as long as it is rendered. Dismissing it asks about unsaved input within. */
export function Dialog(props: DialogProps) {
  const { title, onClose, busy, size = 'medium', footer, children } = props;
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const leave = useLeave();
  const dismiss = () => onClose && !busy && leave(onClose, ref.current);

  useLayoutEffect(() => {
    const dialog = ref.current;
    const opener = document.activeElement;
    dialog?.showModal();
    const first = dialog?.querySelector<HTMLElement>('[data-autofocus]');
    (first ?? dialog?.querySelector<HTMLElement>(FIELDS))?.focus();
    return () => {
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  function handleKey(event: KeyboardEvent<HTMLDialogElement>) {
    event.stopPropagation();
    if (event.key === 'Tab') wrapTab(event);
    if (event.key === 'Escape' && !event.defaultPrevented) {
      event.preventDefault();
      dismiss();
    }
  }

  return createPortal(
    // eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- keys of the modal itself
    <dialog
      ref={ref}
      className={styles.dialog}
      data-size={size}
      data-locked={!onClose}
      aria-labelledby={titleId}
      onKeyDown={handleKey}
      onClick={(event) => event.stopPropagation()}
      onCancel={(event) => {
        event.stopPropagation();
        // A dismissed file picker raises "cancel" too.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        dismiss();
      }}
      onClose={({ currentTarget: dialog }) => {
        // Browsers force a dialog shut after a repeated back gesture, whatever its owner says.
        if (dialog.isConnected && !dialog.open) dialog.showModal();
      }}
    >
      <div className={styles.head}>
        <h2 id={titleId}>{title}</h2>
        {onClose && <IconButton icon={X} label="Schließen" onClick={dismiss} />}
      </div>
      <div className={styles.body}>{children}</div>
      {footer && <div className={styles.footer}>{footer}</div>}
    </dialog>,
    document.body,
  );
}
