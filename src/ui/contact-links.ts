/** The bracketed zero of "+49 (0) 4931 …" is not dialled; that of "(0)4931 …" is. */
export const telHref = (phone: string): string =>
  `tel:${phone.replace(/(\d\s*)\(0\)/, '$1').replace(/[^\d+]/g, '')}`;

/** A "?" or "&" in the address stays part of it and adds no recipient or text. */
export const mailtoHref = (email: string): string =>
  `mailto:${encodeURIComponent(email).replace('%40', '@')}`;
