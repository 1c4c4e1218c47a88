const KEYS = ['tab', 'q', 'status', 'tag', 'task', 'path'] as const;

/** All that the page shows follows from this, and it stands in the address: `#dec-a1b2c3d4?tag=database`. */
export type Route = Record<(typeof KEYS)[number] | 'id', string>;

export const NO_FILTERS = { q: '', status: '', tag: '', task: '', path: '' };

export function parseRoute(hash: string): Route {
  const [, id = '', query] = /^#?([^?]*)\??(.*)/s.exec(hash) ?? [];
  const values = new URLSearchParams(query);
  return { ...Object.fromEntries(KEYS.map((key) => [key, values.get(key) ?? ''])), id: id.toLowerCase() } as Route;
}

export function formatRoute(route: Route): string {
  const query = String(new URLSearchParams(KEYS.filter((key) => route[key]).map((key) => [key, route[key]])));
  return `#${route.id}${query && '?'}${query}`;
}

/** The address of a decision, with the filters that are set now. */
export function addressOf(route: Route, id: string): string {
  return formatRoute({ ...route, id, tab: '' });
}
