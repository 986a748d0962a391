import { config } from '#amplify/config';
import { useSiteContent } from '#api/site-content/site-content';
import { useHydrated } from '#ui/use-hydrated';
import { useSettings } from '../live/use-facts';
import { breadcrumbOf } from './breadcrumb';
import { isDevelopmentHost } from './development-host';
import { StructuredData } from './json-ld';
import { canonicalPath, metadataOf, publicPathOf, SITE_NAME } from './page-metadata';
import { previewOf } from './preview';
import { breadcrumbData, rentalData } from './structured-data';

/**
 * What search engines and link previews read. React moves these tags into the head by itself;
 * react-helmet-async would add 7 kB to every first visit for the same result.
 */
export function PageHead({ pathname }: { pathname: string }) {
  const isDev = useHydrated() && isDevelopmentHost(location.hostname);
  const settings = useSettings();
  const path = publicPathOf(pathname);
  const content = useSiteContent();
  const page = path && { ...metadataOf(path), ...previewOf(path, content) };
  const title = `${isDev ? '[DEV] ' : ''}${page?.title ?? 'Seite nicht gefunden'} | ${SITE_NAME}`;
  const address = path && config.siteAddress + canonicalPath(path);
  const isListed = page && !isDev;

  return (
    <>
      <title>{title}</title>
      <meta name="robots" content={isListed ? 'index, follow' : 'noindex, nofollow'} />
      <meta name="language" content="German" />
      <meta name="revisit-after" content="7 days" />
      {page && <meta name="description" content={page.description} />}
      {page && <meta name="keywords" content={page.keywords} />}
      {page && <link rel="canonical" href={address} />}

      {isListed && (
        <>
          <meta property="og:site_name" content={SITE_NAME} />
          <meta property="og:locale" content="de_DE" />
          <meta property="og:type" content={page.ogType ?? 'website'} />
          <meta property="og:title" content={title} />
          <meta property="og:description" content={page.description} />
          <meta property="og:url" content={address} />
          <meta property="og:image" content={page.image} />
          <meta name="twitter:card" content="summary_large_image" />

          <StructuredData data={breadcrumbData(breadcrumbOf(pathname))} />
          <StructuredData
            data={rentalData({
              settings,
              apartment: content.apartment,
              ...previewOf('/', content),
            })}
          />
        </>
      )}
    </>
  );
}
