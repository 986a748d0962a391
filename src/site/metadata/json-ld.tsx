export function StructuredData({ data }: { data: object }) {
  // The hosts' words must not be able to end the element.
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return <script type="application/ld+json">{json}</script>;
}
