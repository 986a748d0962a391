import { useRef, useState } from 'react';
import { alerts } from '#ui/alerts';
import { useConfirm, type Question } from './use-confirm';
import { describeError } from './describe-error';

interface ActionOptions {
  errorPrefix: string;
  success?: string;
  /** Asked before anything is done. */
  confirm?: Question;
}

/** Runs what a button does: asks first if need be, once at a time, and reports by toast. */
export function useAction() {
  const confirm = useConfirm();
  const running = useRef(false);
  const [pending, setPending] = useState(false);

  async function perform(action: () => Promise<unknown>, options: ActionOptions) {
    if (options.confirm && !(await confirm(options.confirm))) return;
    setPending(true);
    await action();
    if (options.success) alerts.success(options.success);
  }

  function run(action: () => Promise<unknown>, options: ActionOptions): void {
    if (running.current) return;
    running.current = true;
    void perform(action, options)
      .catch((error: unknown) => alerts.error(describeError(options.errorPrefix, error)))
      .finally(() => {
        running.current = false;
        setPending(false);
      });
  }

  return { run, pending };
}
