/** The bracketed zero of "+49 (0) 4931 …" is not dialled; that of "(0)4931 …" is. */
export const telHref = (phone: string): string =>
  `tel:${phone.replace(/(\d\s*)\(0\)/, '$1').replace(/[^\d+]/g, '')}`;

/** WhatsApp wants the country's code. A number with one leading zero is German; one with none is incomplete. */
export function whatsAppHref(phone: string): string | undefined {
  const dialled = telHref(phone).slice('tel:'.length);
  const digits = /^\+([1-9]\d{6,14})$/.exec(dialled.replace(/^00/, '+').replace(/^0/, '+49'))?.[1];
  return digits && `https://wa.me/${digits}`;
}

/** A "?" or "&" in the address stays part of it and adds no recipient or text. */
export const mailtoHref = (email: string): string =>
  `mailto:${encodeURIComponent(email).replace('%40', '@')}`;
