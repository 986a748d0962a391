export const CalendarsTab = () => null;
