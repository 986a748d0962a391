import { useEffect, useRef, type ReactNode } from 'react';
import { useFormState, useWatch } from 'react-hook-form';
import { Stack } from '#kit';

const TYPING_PAUSE_MS = 700;

/** Submits the surrounding form when its fields change: on leaving one, or after a pause. */
export function SaveOnChange({ children }: { children: ReactNode }) {
  const frame = useRef<HTMLDivElement>(null);
  const values = JSON.stringify(useWatch());
  const { isDirty, isSubmitting } = useFormState();
  // Input that was refused is not sent again until it changes.
  const attempted = useRef('');

  useEffect(() => {
    if (!isDirty) attempted.current = '';
    const element = frame.current;
    if (!element || !isDirty || isSubmitting) return;
    const submit = () => {
      if (attempted.current === values) return;
      attempted.current = values;
      element.closest('form')?.requestSubmit();
    };
    const timer = setTimeout(submit, TYPING_PAUSE_MS);
    element.addEventListener('focusout', submit);
    return () => {
      clearTimeout(timer);
      element.removeEventListener('focusout', submit);
    };
  }, [values, isDirty, isSubmitting]);

  return (
    <div ref={frame}>
      <Stack>{children}</Stack>
    </div>
  );
}
