/** The one `FORBIDDEN` after which the app signs out. It does not say which of the causes it was. */
export const SESSION_ENDED =
  'Ihre Sitzung wurde beendet: Der Zugang wurde geändert oder überall abgemeldet.';
