/** For a wish that names no number. */
export const DEFAULT_GUESTS = 2;
