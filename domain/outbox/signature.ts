import { lines } from '../mail/notices';
import { SENDER_NAME } from '../mail/sender-name';
import type { PublicSettings } from '../settings/public-settings';

/** What ends every mail to a guest. A part that the hosts have not filled in is empty. */
export interface Signature {
  name: string;
  address: string;
  phone: string;
  email: string;
  site: string;
}

const joined = (between: string, ...parts: string[]) => parts.filter(Boolean).join(between);

export function signatureFrom(hosts: PublicSettings['hosts'], site: string): Signature {
  return {
    name: joined(' · ', `Ferienwohnung ${SENDER_NAME}`, hosts.names),
    address: joined(', ', hosts.street, joined(' ', hosts.postalCode, hosts.city)),
    phone: hosts.phone,
    email: hosts.email,
    site,
  };
}

/** Mail programs know a signature by its first line, and leave it out of an answer. */
export const signatureText = ({ name, address, phone, email, site }: Signature): string =>
  lines('-- ', name, address, phone && `Telefon ${phone}`, email, site);
