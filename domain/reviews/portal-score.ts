/** Anyone can read it. Blank until the hosts copy it from their portal. */
export interface PortalScore {
  portal: string;
  score?: number | null;
  outOf: number;
  count?: number | null;
  url: string;
}

export const PORTAL_SCORE_KEY = 'portalScore';
export const NO_PORTAL_SCORE: PortalScore = {
  portal: '',
  score: null,
  outOf: 5,
  count: null,
  url: '',
};
