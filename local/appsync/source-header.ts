/** Lets a test speak for a visitor at another address. */
export const SOURCE_HEADER = 'x-local-source';
