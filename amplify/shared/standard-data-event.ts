/** Asks the settings function for the standard data directly, where there is no user yet to ask the API. */
export const STANDARD_DATA_EVENT = { fieldName: 'createStandardData', arguments: {} };
