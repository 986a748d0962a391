import { useEffect, useRef, useState } from 'react';

type Control = HTMLInputElement | HTMLTextAreaElement;

interface Draft {
  typed: FormData;
  hasText: boolean;
}

/** In memory only: nothing that a visitor types is left on the device. */
const drafts = new Map<string, Draft>();

const NONE: readonly string[] = [];

const isChoice = (control: Control): control is HTMLInputElement =>
  control.type === 'radio' || control.type === 'checkbox';

const controlsOf = (form: HTMLFormElement) => [
  ...form.querySelectorAll<Control>('input[name], textarea[name]'),
];

/**
 * Keeps what the browser holds in a form's fields while the visitor reads another page. Spread
 * `formProps` on the form. The fields named in `except` have a state of their own.
 */
export function useFormDraft(key: string, except = NONE) {
  const ref = useRef<HTMLFormElement>(null);
  const [hasText, setHasText] = useState(drafts.get(key)?.hasText ?? false);

  useEffect(() => {
    const typed = drafts.get(key)?.typed;
    if (!typed || !ref.current) return;
    for (const control of controlsOf(ref.current)) {
      if (except.includes(control.name)) continue;
      const value = typed.get(control.name);
      if (isChoice(control)) control.checked = value === control.value;
      else if (typeof value === 'string') control.value = value;
    }
  }, [key, except]);

  function keep({ currentTarget: form }: { currentTarget: HTMLFormElement }) {
    const isText = (control: Control) => !isChoice(control) && !except.includes(control.name);
    const draft = {
      typed: new FormData(form),
      hasText: controlsOf(form).some((control) => isText(control) && control.value.trim()),
    };
    drafts.set(key, draft);
    setHasText(draft.hasText);
  }

  function clear() {
    drafts.delete(key);
    ref.current?.reset();
    setHasText(false);
  }

  return { formProps: { ref, onChange: keep }, hasText, clear };
}
