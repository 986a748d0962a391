import type { Apartment } from './apartment';

/** Empty until the hosts have named the apartment's address, its position or their own address. */
export function destinationOf(
  { address, position }: Pick<Apartment, 'address' | 'position'>,
  hosts: Record<'street' | 'postalCode' | 'city', string> | undefined,
): string {
  const ofHosts =
    hosts?.street && hosts.city && `${hosts.street}, ${hosts.postalCode} ${hosts.city}`;
  return address || position || ofHosts || '';
}

/** Plain links, so that no map service hears of a visitor who does not ask. */
export function routeLinks(address: string, position: string) {
  const to = encodeURIComponent(position.replace(' ', '') || address);
  return [
    { service: 'Google Maps', href: `https://www.google.com/maps/dir/?api=1&destination=${to}` },
    { service: 'Apple Karten', href: `https://maps.apple.com/?daddr=${to}` },
    { service: 'OpenStreetMap', href: `https://www.openstreetmap.org/directions?to=${to}` },
  ];
}
