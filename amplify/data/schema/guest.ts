export const guestSchema = {};
