export const ReportsToday = () => null;
