const MARKS = /localhost|dev\.|staging\.|development|sandbox/;
const IP_ADDRESS = /^(\d+\.){3}\d+$|^\[/;

/** Hosts whose pages must stay out of search engines and link previews. */
export const isDevelopmentHost = (hostname: string): boolean =>
  MARKS.test(hostname) || IP_ADDRESS.test(hostname);
