export const CalendarsToday = () => null;
