/** The hosts' page on a social network, once they have named one. */
export function SocialLink({ address }: { address: string | undefined }) {
  const site = /^https?:\/\/(?:www\.)?([^/?#]+)/i.exec(address ?? '')?.[1];
  if (!site) return null;
  return (
    <a href={address} target="_blank" rel="noopener noreferrer">
      Folgen Sie uns auf {site}
    </a>
  );
}
