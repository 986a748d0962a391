export const formatGuests = (guests: number): string =>
  `${guests}\u00a0${guests === 1 ? 'Gast' : 'Gäste'}`;
