/** The form under which an address is stored and compared. */
export function normaliseAddress(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^mailto:/i, '')
    .replace(/^<(.*)>$/, '$1')
    .toLowerCase();
}

const LOCAL_PART = /^[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*$/;
const DOMAIN = /^([\p{L}\p{N}][\p{L}\p{N}-]*\.)+\p{L}[\p{L}\p{N}-]+$/u;

/** Umlauts are fine in the domain (müller.de), but no mail service delivers them before the @. */
export function isEmailAddress(address: string): boolean {
  const [local = '', domain = '', ...rest] = address.split('@');
  return rest.length === 0 && LOCAL_PART.test(local) && DOMAIN.test(domain);
}
