// How a host site has mounted and branded the page. The server writes that on the root element.
const { base = '', siteName, logo } = document.documentElement.dataset;

/** The path under which the server is mounted: empty, or as in /janggi. */
export const BASE = base;
export const SITE_NAME = siteName;
export const SITE_LOGO = logo === undefined ? undefined : `${BASE}/${logo}`;

/** Under /embed every page is bare, for a frame: it has no header, and its links stay under /embed. */
export const EMBEDDED = `${location.pathname}/`.startsWith(`${BASE}/embed/`);
export const PAGE_ROOT = EMBEDDED ? `${BASE}/embed` : BASE;
