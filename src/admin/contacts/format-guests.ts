export const formatGuests = (guests: number): string =>
  `${guests} ${guests === 1 ? 'Gast' : 'Gäste'}`;
