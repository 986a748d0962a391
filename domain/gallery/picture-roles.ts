import type { AboutPageSection } from './gallery-values';

/** The places on the site that show exactly one picture. */
export interface Roles {
  aboutPageSection?: AboutPageSection | null;
  isAboutPageHighlight?: boolean | null;
  isHomePicture?: boolean | null;
  isHostsPhoto?: boolean | null;
}

/** Only a picture that belongs to a section can be its main image. */
export const isMainImage = ({ isAboutPageHighlight, aboutPageSection }: Roles): boolean =>
  Boolean(isAboutPageHighlight) && (aboutPageSection ?? 'NONE') !== 'NONE';

export const hasRole = (picture: Roles): boolean =>
  isMainImage(picture) || Boolean(picture.isHomePicture || picture.isHostsPhoto);

/** What `other` must give up for `chosen`; empty where they do not compete. */
export function rolesLost(other: Roles, chosen: Roles): Roles {
  const sameSection = isMainImage(chosen) && other.aboutPageSection === chosen.aboutPageSection;
  return {
    ...(sameSection && other.isAboutPageHighlight && { isAboutPageHighlight: false }),
    ...(chosen.isHomePicture && other.isHomePicture && { isHomePicture: false }),
    ...(chosen.isHostsPhoto && other.isHostsPhoto && { isHostsPhoto: false }),
  };
}
