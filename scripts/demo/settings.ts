import type { Demo } from '.';

export const order = 10;

const SETTINGS = {
  hosts: {
    names: 'Erika und Max Mustermann',
    street: 'Musterweg 1',
    postalCode: '12345',
    city: 'Musterstadt',
    email: 'gastgeber@example.org',
    phone: '01234 567890',
  },
  apartment: {
    squareMetres: 48,
    rooms: 2,
    bedrooms: 1,
    bathrooms: 1,
    beds: 'Ein Musterdoppelbett, 180 × 200 cm',
    thirdBed: 'auf dem Beispielsofa im Wohnbereich',
    floor: 'Erdgeschoss',
    stairs: 'Eine Stufe an der Haustür',
    amenities: {
      wifi: true,
      tv: true,
      stove: true,
      fridge: true,
      dishwasher: true,
      shower: true,
      terrace: true,
      bicycleStorage: true,
      noCarpets: true,
    },
    otherAmenities: 'Ein erfundener Strandkorb',
    included: { linen: true, towels: true, energy: true, wifi: true, parking: true },
    parking: 'Ein Stellplatz am Musterweg',
    address: 'Musterweg 1, 12345 Musterstadt',
    // Out on the mudflats, so that no real house is meant.
    position: '53.62, 7.04',
  },
  portalScore: {
    portal: 'Musterportal',
    score: 9.4,
    outOf: 10,
    count: 37,
    url: 'https://example.org/musterportal',
  },
  bankAccount: {
    accountHolder: 'Erika Mustermann',
    iban: 'DE89370400440532013000',
    bankName: 'Musterbank',
  },
};

export default async function addHosts({ admin }: Demo): Promise<void> {
  for (const [settingKey, value] of Object.entries(SETTINGS)) {
    await admin.call('saveSetting', { input: { settingKey, settingValue: JSON.stringify(value) } });
  }
}
