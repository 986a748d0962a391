/** Plain links, so that no map service hears of a visitor who does not ask. */
export function routeLinks(address: string, position: string) {
  const to = encodeURIComponent(position.replace(' ', '') || address);
  return [
    { service: 'Google Maps', href: `https://www.google.com/maps/dir/?api=1&destination=${to}` },
    { service: 'Apple Karten', href: `https://maps.apple.com/?daddr=${to}` },
    { service: 'OpenStreetMap', href: `https://www.openstreetmap.org/directions?to=${to}` },
  ];
}
