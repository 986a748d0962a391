import type { Apartment } from '#domain/apartment/apartment';
import { amenitiesOf } from '#domain/apartment/stated-facts';
import type { PublicSettings } from '#domain/settings/public-settings';
import { config } from '#amplify/config';
import type { Crumb } from './breadcrumb';
import { SITE_NAME } from './page-metadata';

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

interface Rental {
  settings: PublicSettings | undefined;
  apartment: Apartment;
  image: string;
  description: string;
}

/** Only what the hosts have stated. */
export function rentalData({ settings, apartment, image, description }: Rental) {
  const [latitude, longitude] = apartment.position
    ? apartment.position.split(', ').map(Number)
    : [];
  const amenities = amenitiesOf(apartment);
  const place = {
    floorSize: apartment.squareMetres
      ? { '@type': 'QuantitativeValue', value: apartment.squareMetres, unitCode: 'MTK' }
      : undefined,
    numberOfRooms: apartment.rooms ?? undefined,
    numberOfBedrooms: apartment.bedrooms ?? undefined,
    numberOfBathroomsTotal: apartment.bathrooms ?? undefined,
    bed: apartment.beds || undefined,
    floorLevel: apartment.floor || undefined,
    amenityFeature: amenities.length
      ? amenities.map((name) => ({ '@type': 'LocationFeatureSpecification', name, value: true }))
      : undefined,
  };
  return {
    '@context': 'https://schema.org',
    '@type': 'VacationRental',
    name: SITE_NAME,
    description,
    url: `${config.siteAddress}/`,
    image,
    petsAllowed: false,
    smokingAllowed: false,
    address: {
      '@type': 'PostalAddress',
      streetAddress: apartment.address || undefined,
      addressRegion: 'Niedersachsen',
      addressCountry: 'DE',
    },
    geo: latitude ? { '@type': 'GeoCoordinates', latitude, longitude } : undefined,
    containsPlace: Object.values(place).some(Boolean)
      ? { '@type': 'Apartment', ...place }
      : undefined,
    telephone: settings?.hosts.phone || undefined,
    checkinTime: settings?.sameDayTurnover.checkinTime,
    checkoutTime: settings?.sameDayTurnover.checkoutTime,
  };
}
