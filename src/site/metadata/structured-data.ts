import { builtInPath } from '#domain/gallery/built-in-pictures';
import type { PublicSettings } from '#domain/settings/public-settings';
import { config } from '#amplify/config';
import type { Crumb } from './breadcrumb';
import { metadataOf, SITE_NAME } from './page-metadata';

export function breadcrumbData(crumbs: readonly Crumb[]) {
  return {
    '@context': 'https://schema.org',
    '@type': 'BreadcrumbList',
    itemListElement: crumbs.map(({ name, path }, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      name,
      item: config.siteAddress + path,
    })),
  };
}

/** The built page says only what cannot change; the rest joins it once the settings are loaded. */
export function rentalData(settings: PublicSettings | undefined) {
  return {
    '@context': 'https://schema.org',
    '@type': 'VacationRental',
    name: SITE_NAME,
    description: metadataOf('/').description,
    url: `${config.siteAddress}/`,
    image: config.siteAddress + builtInPath('haus-am-deich'),
    petsAllowed: false,
    smokingAllowed: false,
    address: { '@type': 'PostalAddress', addressRegion: 'Niedersachsen', addressCountry: 'DE' },
    telephone: settings?.hosts.phone || undefined,
    checkinTime: settings?.sameDayTurnover.checkinTime,
    checkoutTime: settings?.sameDayTurnover.checkoutTime,
  };
}
