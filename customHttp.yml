# Amplify Hosting and the local server both apply these headers. Set none in two patterns that
# overlap: which of them Amplify takes is not defined.
customHeaders:
  - pattern: '**'
    headers:
      # Inline styles are for the back office's component kit. An analytics host that
      # amplify/config.ts names belongs in connect-src too.
      - key: Content-Security-Policy
        value: >-
          default-src 'self';
          script-src 'self';
          style-src 'self' 'unsafe-inline';
          img-src 'self' data: blob: https://*.cloudfront.net https://*.s3.eu-west-1.amazonaws.com;
          font-src 'self' data:;
          connect-src 'self' https://*.appsync-api.eu-west-1.amazonaws.com
          https://cognito-idp.eu-west-1.amazonaws.com https://*.s3.eu-west-1.amazonaws.com;
          frame-src 'self' blob:;
          object-src 'none';
          base-uri 'none';
          form-action 'self';
          frame-ancestors 'none'
      - key: Strict-Transport-Security
        value: max-age=31536000
      - key: X-Content-Type-Options
        value: nosniff
      - key: X-Frame-Options
        value: DENY
      # A guest's page has its key in its address, so no other site may learn a path.
      - key: Referrer-Policy
        value: strict-origin
      - key: Permissions-Policy
        value: camera=(), microphone=(), geolocation=(), payment=()
  # All else keeps Amplify's own Cache-Control, with which a browser asks again every time.
  - pattern: '/assets/*'
    headers:
      - key: Cache-Control
        value: public, max-age=31536000, immutable
  - pattern: '/admin*'
    headers:
      - key: X-Robots-Tag
        value: noindex
  - pattern: '/gast/*'
    headers:
      - key: X-Robots-Tag
        value: noindex
  - pattern: '/reinigung/*'
    headers:
      - key: X-Robots-Tag
        value: noindex
