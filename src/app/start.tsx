import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { App } from './app';
import { checkPreviewAccess, isPreview, type AccessCheck } from './preview-access';

const accessChecks = import.meta.glob<Awaited<ReturnType<AccessCheck>>>('./access-checks/*.ts');

export async function start(): Promise<void> {
  const root = document.getElementById('root');
  if (!root) throw new Error('The page has no #root element.');
  if (isPreview(location)) await checkPreviewAccess(Object.values(accessChecks));

  createRoot(root).render(
    <BrowserRouter>
      <App />
    </BrowserRouter>,
  );
}
