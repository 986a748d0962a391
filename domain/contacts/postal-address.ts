type Part = 'company' | 'street' | 'postalCode' | 'city' | 'country';

/** The lines below the name on an envelope. */
export function postalAddress(contact: Partial<Record<Part, string | null>>): string[] {
  const town = [contact.postalCode, contact.city].filter(Boolean).join(' ');
  return [contact.company, contact.street, town, contact.country].flatMap((line) => line || []);
}
