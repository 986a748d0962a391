import { ABOUT_US } from './defaults/about-us';
import { IMPRINT } from './defaults/imprint';
import { LINKS } from './defaults/links';
import { PRIVACY } from './defaults/privacy';
import { TERMS } from './defaults/terms';
import type { TextPage } from './text-pages';

/** Markdown with placeholders, shown until the hosts write their own. */
export const DEFAULT_TEXTS: Record<TextPage, string> = {
  'about-us': ABOUT_US,
  links: LINKS,
  impressum: IMPRINT,
  agb: TERMS,
  datenschutz: PRIVACY,
};
