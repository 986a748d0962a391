import { readAvailabilityEarly } from '#api/availability/read-availability';
import '../ui/base.css';

const LONGEST_WAIT_MS = 3000;

// Else zod's first schema tries `new Function`, which the content security policy blocks and logs.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

/** On a slow line, scripts would take bandwidth from the picture and fonts that a guest sees first. */
function firstScreenShown(): Promise<unknown> {
  const pictures = document.querySelectorAll<HTMLImageElement>('img[fetchpriority="high"]');
  // An animation frame would come too early: on a busy device it reaches the screen much later.
  const painted = new Promise((resolve) =>
    new PerformanceObserver(resolve).observe({ type: 'paint', buffered: true }),
  );
  return Promise.race([
    painted.then(() =>
      Promise.allSettled([document.fonts.ready, ...[...pictures].map((image) => image.decode())]),
    ),
    new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS)),
  ]);
}

async function boot(root: HTMLElement): Promise<void> {
  // The newest of what the app needs. Safari has it from 17.
  if (!URL.canParse) await import('./older-browsers');
  if ('availability' in root.dataset) readAvailabilityEarly();
  if (location.pathname === '/admin') {
    // Where its script does not load, the app's will not either, and says so.
    import('#api/today/read-today').then(({ readTodayEarly }) => readTodayEarly(), console.warn);
  }
  if ('patient' in root.dataset) await firstScreenShown();
  // The page's own scripts travel beside the app's instead of after them.
  for (const href of root.dataset.scripts?.split(' ') ?? []) {
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'modulepreload', href }),
    );
  }
  const { start } = await import('./start');
  await start(root);
}

const root = document.getElementById('root');
if (root) void boot(root);
