import { signal } from '@preact/signals';

/** The server's address, ending in a slash. It may be a sub-path, so every URL is made from it. */
export const SERVER_URL = document.baseURI.replace(/[?#].*$/, '');

// The server writes a relative base, which would resolve to somewhere else after the first `pushState`.
document.querySelector('base')?.setAttribute('href', SERVER_URL);

export interface Route {
  /** Under the server's address: `''`, `t/CODE` or `lobby`. */
  path: string;
  query: URLSearchParams;
}

function currentRoute(): Route {
  const path = location.pathname.slice(new URL(SERVER_URL).pathname.length).replace(/\/+$/, '');
  return { path, query: new URLSearchParams(location.search) };
}

export const route = signal(currentRoute());

addEventListener('popstate', () => {
  route.value = currentRoute();
});

export function urlOf(path: string): string {
  return new URL(path, SERVER_URL).href;
}

/** Shows another screen without loading the page again. */
export function navigate(path: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', urlOf(path));
  route.value = currentRoute();
  scrollTo(0, 0);
}
