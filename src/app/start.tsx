import { createRoot, hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { openHistoryGate } from '#ui/history-gate';
import { preloadPage } from '../site/pages';
import { App, preloadApp } from './app';
import { checkPreviewAccess, isPreview, type AccessCheck } from './preview-access';
import { createQueryClient } from './query-client';
// Last, so that a page's rules follow those of the parts that it uses.
import './page-styles';

const accessChecks = import.meta.glob<Awaited<ReturnType<AccessCheck>>>('./access-checks/*.ts');

export async function start(root: HTMLElement): Promise<void> {
  if (isPreview(location)) await checkPreviewAccess(Object.values(accessChecks));

  openHistoryGate();
  const app = (
    <BrowserRouter>
      <App queries={createQueryClient()} />
    </BrowserRouter>
  );
  await (root.dataset.path ? preloadPage : preloadApp)(location.pathname);
  // A stay in the address redraws the page anyway, so hydrating first would only delay its price.
  const asksForPrice = 'availability' in root.dataset && location.search.includes('checkout=');
  if (root.dataset.path === location.pathname && !asksForPrice) {
    hydrateRoot(root, app);
  } else {
    // The empty shell and the not-found page are served for many paths, so neither can be adopted.
    document.querySelectorAll('[data-prerendered]').forEach((tag) => tag.remove());
    createRoot(root).render(app);
  }
}
