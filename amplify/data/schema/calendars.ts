export const calendarSchema = {};
