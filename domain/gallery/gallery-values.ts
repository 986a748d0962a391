export const ABOUT_SECTION_LABELS = {
  BEDROOM: 'Schlafzimmer',
  KITCHEN: 'Küche und Essplatz',
  LIVING_ROOM: 'Wohnbereich',
  BATHROOM: 'Badezimmer',
  OUTDOOR: 'Außenbereich',
  NONE: 'Kein Bereich',
} as const;
export type AboutPageSection = keyof typeof ABOUT_SECTION_LABELS;

/** `name` is what the hosts see, `heading` what the gallery shows. */
export const BUILT_IN_CATEGORIES = [
  { key: 'PROPERTY', name: 'Unterkunft', heading: 'Die Lüttje Koje' },
  { key: 'ROOMS', name: 'Zimmer', heading: 'Zimmer' },
  { key: 'SURROUNDINGS', name: 'Umgebung', heading: 'Die Umgebung' },
  { key: 'OUTDOOR', name: 'Außenbereich', heading: 'Außenbereich' },
  { key: 'ACTIVITIES', name: 'Aktivitäten', heading: 'Aktivitäten' },
  { key: 'OTHER', name: 'Sonstiges', heading: 'Sonstiges' },
] as const;
