// Only this file knows where the page is served: at the root of a site, or under a path such as /wildlife.

/** True in the single file, which has no server and nobody else in it. Its routes are in its query. */
export const SINGLE_FILE: boolean = import.meta.env.MODE === 'single-file';

const entry = document.querySelector('script[type=module][src*="/assets/"]')?.getAttribute('src') ?? '';
const [, publicPath = '', script] = entry.match(/^(.*)\/assets\/([^/]+)$/) ?? [];

/** The path in `--public-url`, which the server puts before the page's files. It is empty if there is none. */
export const PUBLIC_PATH = publicPath;

/** The hashed name of the script that this page was served with. */
export const BUILD = script;

/** A server with a public path also answers at its root, and a visitor who arrived at the root stays there. */
const base = `${location.pathname}/`.startsWith(`${PUBLIC_PATH}/`) ? PUBLIC_PATH : '';

/** Returns the address at which this browser reaches one of the server's routes, such as `/api/rooms`. */
export function pathTo(route: string): string {
  return SINGLE_FILE ? `?at=${route}` : base + route;
}

/** Returns a room's address. It keeps this page's `lang` parameter, which applies to this tab alone. */
export function roomPath(code: string, projector = false): string {
  const language = new URLSearchParams(location.search).get('lang');
  const query = language ? `${SINGLE_FILE ? '&' : '?'}lang=${encodeURIComponent(language)}` : '';
  return pathTo(`/r/${code}${projector ? '/projector' : ''}`) + query;
}

/** Returns the route in this page's address. */
export function currentRoute(): string {
  return (SINGLE_FILE ? new URLSearchParams(location.search).get('at') : location.pathname.slice(base.length)) || '/';
}
