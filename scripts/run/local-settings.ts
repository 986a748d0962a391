import { PLACEHOLDER_ORIGIN } from '../../local/templates/description';

/** Where the functions' settings differ on one machine from those on AWS. */
export const LOCAL_ENVIRONMENT = {
  SITE_URL: PLACEHOLDER_ORIGIN,
  NTFY_URL: `${PLACEHOLDER_ORIGIN}/_ntfy`,
  // Nothing on one machine calls OpenHolidays.
  OPEN_HOLIDAYS_URL: '',
  ALLOW_LOOPBACK_FEEDS: 'true',
};

export const ADMIN = { email: 'admin@example.org', groups: ['admin'] };
export const EDITOR = { email: 'editor@example.org', groups: ['editor'] };
