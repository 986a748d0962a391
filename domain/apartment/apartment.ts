/** What the hosts can tick. Stored facts use these keys, so none is changed or removed. */
export const AMENITIES = {
  wifi: 'WLAN',
  tv: 'Fernseher',
  stove: 'Herd',
  oven: 'Backofen',
  microwave: 'Mikrowelle',
  fridge: 'Kühlschrank',
  dishwasher: 'Spülmaschine',
  coffeeMaker: 'Kaffeemaschine',
  kettle: 'Wasserkocher',
  shower: 'Dusche',
  bathtub: 'Badewanne',
  hairDryer: 'Föhn',
  washingMachine: 'Waschmaschine',
  terrace: 'Terrasse',
  balcony: 'Balkon',
  garden: 'Garten',
  bicycleStorage: 'Abstellplatz für Räder',
  carCharger: 'Lademöglichkeit fürs E-Auto',
  ownEntrance: 'Eigener Eingang',
  insectScreens: 'Fliegengitter',
  noCarpets: 'Kein Teppichboden',
  allergyBedding: 'Bettzeug für Allergiker',
} as const;

export const INCLUDED = {
  linen: 'Bettwäsche',
  towels: 'Handtücher',
  energy: 'Strom, Wasser und Heizung',
  cleaning: 'Endreinigung',
  wifi: 'WLAN',
  parking: 'Parkplatz',
} as const;

export type Ticks<Labels> = Partial<Record<keyof Labels, boolean>>;

/** What the hosts state about the apartment. Null, empty and unticked all mean "not stated". */
export interface Apartment {
  squareMetres: number | null;
  rooms: number | null;
  bedrooms: number | null;
  bathrooms: number | null;
  beds: string;
  thirdBed: string;
  floor: string;
  stairs: string;
  amenities: Ticks<typeof AMENITIES>;
  /** One to a line, as is `otherIncluded`. */
  otherAmenities: string;
  included: Ticks<typeof INCLUDED>;
  otherIncluded: string;
  parking: string;
  distances: { place: string; note: string; distance: string }[];
  /** The hosts' own address may be another. */
  address: string;
  /** "53.5612, 7.1034", in degrees north and east. */
  position: string;
}

export const APARTMENT_KEY = 'apartment';

export const UNSTATED_APARTMENT: Apartment = {
  squareMetres: null,
  rooms: null,
  bedrooms: null,
  bathrooms: null,
  beds: '',
  thirdBed: '',
  floor: '',
  stairs: '',
  amenities: {},
  otherAmenities: '',
  included: {},
  otherIncluded: '',
  parking: '',
  distances: [
    { place: 'Norden', note: 'Altstadt, Teemuseum und Bahnhof', distance: '8 km' },
    { place: 'Norddeich', note: 'Strand und Fähren zu den Inseln', distance: '9 km' },
    { place: 'Greetsiel', note: 'Kutterhafen und Giebelhäuser', distance: '10 km' },
  ],
  address: '',
  position: '',
};
