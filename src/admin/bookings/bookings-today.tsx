export const BookingsToday = () => null;
