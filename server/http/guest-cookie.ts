import { getCookie } from 'hono/cookie';
import { serialize } from 'hono/utils/cookie';
import type { Call } from './request.ts';

// Safari deletes what a page's scripts have stored after a week without a visit, but spares a cookie that the server
// set. So a guest's token is kept in one too. It authorises no request: it only gives the token back to the page.

/** The longest that browsers keep one. */
const SECONDS = 400 * 86_400;

function pageOf(call: Call): URL | null {
  return URL.parse(call.req.header('origin') ?? '');
}

/** Servers at different ports of one host share their cookies. */
function nameOf(call: Call): string {
  return `baize-guest${pageOf(call)?.port ?? ''}`;
}

export function readGuestCookie(call: Call): string | undefined {
  return getCookie(call, nameOf(call));
}

export function writeGuestCookie(call: Call, token: string): void {
  const secure = pageOf(call)?.protocol === 'https:';
  // With no path, it belongs to `api` under whatever sub-path a proxy serves.
  call.header(
    'set-cookie',
    serialize(nameOf(call), token, { httpOnly: true, sameSite: 'Strict', secure, maxAge: SECONDS }),
  );
}
