export const offerSchema = {};
