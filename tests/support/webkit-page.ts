import { openWebKit } from '../../scripts/harness/webkit';
import { expect } from './browser';

/** The console does not reach the driver. */
function collectFaults() {
  const faults = (window.faults = []);
  addEventListener('error', ({ message }) => faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => faults.push(blockedURI));
}

/** Of the controls in sight with this name or start of text, the first one; in the open dialog, if any. */
function findControl(wanted) {
  const scope = [...document.querySelectorAll('dialog[open]')].pop() ?? document;
  const control = [...scope.querySelectorAll('a, button, input, textarea')].find(
    (element) =>
      element.getClientRects().length > 0 &&
      !element.disabled &&
      (element.name === wanted || element.textContent.trim().startsWith(wanted)),
  );
  control?.scrollIntoView({ block: 'center', behavior: 'instant' });
  return control;
}

/** A window of WebKit, with real clicks and keys. Each step waits until it can be taken. */
export async function webKitPage(origin) {
  const { send, close } = await openWebKit();
  const run = (script, ...args) =>
    send('/execute/sync', { script: `return (${script})(...arguments)`, args });
  const text = () => run(() => document.body.innerText);
  const act = (wanted, action, body = {}) =>
    expect(async () => {
      const element = await run(findControl, wanted);
      expect(element).toBeTruthy();
      await send(`/element/${Object.values(element)[0]}/${action}`, body);
    })
      .toPass({ timeout: 30_000 })
      .catch(async (cause) => {
        throw new Error(`No ${action} on "${wanted}" in:\n${await text()}`, { cause });
      });
  const expectNoFaults = async () => expect(await run(() => window.faults ?? [])).toEqual([]);

  await send('/window/rect', { width: 450, height: 900 });
  return {
    run,
    close,
    expectNoFaults,
    async goto(address) {
      await expectNoFaults();
      await send('/url', { url: new URL(address, origin).href });
      await run(collectFaults);
    },
    press: (wanted) => act(wanted, 'click'),
    async fill(values) {
      for (const [name, typed] of Object.entries(values)) {
        await act(name, 'clear');
        await act(name, 'value', { text: typed });
      }
    },
    shows: (words) => expect.poll(text).toContain(words),
  };
}
