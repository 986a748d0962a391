/** A content security policy's sources for one kind of request. */
export function sourcesOf(policy: string, directive: string): string[] {
  const directives = policy.split(';').map((part) => part.trim().split(/\s+/));
  const named = (wanted: string) => directives.find(([name]) => name === wanted)?.slice(1);
  return named(directive) ?? named('default-src') ?? [];
}

/** Knows the forms that customHttp.yml uses: 'self', an origin, and one that begins with a wildcard. */
export function permits(sources: string[], { origin }: URL, self: string): boolean {
  return sources.some((source) => {
    if (source === "'self'") return origin === self;
    const [scheme = '', domain] = source.split('*');
    if (domain === undefined) return origin === source.replace(/\/$/, '');
    return origin.startsWith(scheme) && origin.endsWith(domain);
  });
}
