import { useEffect } from 'react';
import { mayLeave, unsavedInputs } from './unsaved-input';

function leavingLink(event: MouseEvent): HTMLAnchorElement | undefined {
  const link = event.target instanceof Element && event.target.closest('a[href]');
  if (!(link instanceof HTMLAnchorElement)) return undefined;
  const opensElsewhere =
    event.ctrlKey ||
    event.metaKey ||
    event.shiftKey ||
    link.target === '_blank' ||
    link.hasAttribute('download') ||
    !link.protocol.startsWith('http');
  const page = (href: string) => href.replace(/#.*/, '');
  return opensElsewhere || page(link.href) === page(location.href) ? undefined : link;
}

/** Holds back the click on any link that would take unsaved input away, until `ask` agrees. */
export function useLinkGuard(ask: () => boolean | Promise<boolean>): void {
  useEffect(() => {
    let agreed: Element | undefined;
    function hold(event: MouseEvent) {
      const link = leavingLink(event);
      if (!link || link === agreed || unsavedInputs().length === 0) return;
      event.preventDefault();
      event.stopPropagation();
      void mayLeave(ask).then((may) => {
        if (!may) return;
        agreed = link;
        link.click();
        agreed = undefined;
      });
    }
    document.addEventListener('click', hold, true);
    return () => document.removeEventListener('click', hold, true);
  }, [ask]);
}
