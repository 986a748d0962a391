/** "+49 (0) 4931 …" is dialled without its bracketed zero. */
export function PhoneLink({ number }: { number: string }) {
  return (
    <a href={`tel:${number.replace(/(\+\d+\s*)\(0\)/, '$1').replace(/[^\d+]/g, '')}`}>{number}</a>
  );
}
