import { telHref } from '#ui/contact-links';

export function PhoneLink({ number }: { number: string }) {
  return <a href={telHref(number)}>{number}</a>;
}
