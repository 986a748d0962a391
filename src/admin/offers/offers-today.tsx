export const OffersToday = () => null;
