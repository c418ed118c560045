/** Sent with every answer. `isCluster`: a table's socket may then lead to another process, at a host of its own. */
export function securityHeaders(isCluster: boolean): [name: string, value: string][] {
  const policy = [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "manifest-src 'self'",
    // A deck's pictures may be anywhere. The page asks for them only once the table's host has agreed.
    "img-src 'self' blob: data: http: https:",
    `connect-src 'self'${isCluster ? ' ws: wss:' : ''}`,
    "base-uri 'self'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ];
  return [
    ['content-security-policy', policy.join('; ')],
    // A table's URL lets anyone join it, so no other site is told it.
    ['referrer-policy', 'same-origin'],
    ['x-content-type-options', 'nosniff'],
    ['x-frame-options', 'DENY'],
    ['x-robots-tag', 'noindex'],
    ['cross-origin-resource-policy', 'same-origin'],
    ['permissions-policy', 'camera=(), microphone=(), geolocation=()'],
    // Routes that can be cached say so themselves.
    ['cache-control', 'no-store'],
  ];
}
