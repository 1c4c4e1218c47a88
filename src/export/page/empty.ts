import type { PageRecord } from './data.ts';
import { element } from './dom.ts';
import { capitalised, count } from './labels.ts';
import { formatRoute, NO_FILTERS, type Route } from './route.ts';
import { records, TABS, type Tab } from './store.ts';

const NOTHING_IN: Record<Tab, string> = {
  active: 'No decision is in force',
  candidates: 'Nothing waits for review',
  retired: 'No decision has been retired',
};

/** Says why a tab is empty, and where to look instead. */
export function emptyTab(tab: Tab, matches: Record<Tab, PageRecord[]>, route: Route): HTMLElement {
  if (records.length === 0) {
    return emptyState('No decisions yet', element('code', {}, 'decision add "Title" --why "the reason"'));
  }
  const way = (patch: Partial<Route>, text: string) =>
    element('a', { class: 'button', href: formatRoute({ ...route, id: '', tab, ...patch }) }, text);
  const others = TABS.filter((other) => matches[other].length > 0).map((other) =>
    way({ tab: other }, `${count(matches[other].length)} in ${capitalised(other)}`),
  );
  if (TABS.flatMap((other) => matches[other]).length === records.length) return emptyState(NOTHING_IN[tab], ...others);
  return emptyState(`No match in ${capitalised(tab)}`, ...others, way(NO_FILTERS, 'Clear search and filters'));
}

export function emptyState(message: string, ...ways: HTMLElement[]): HTMLElement {
  return element('div', { class: 'empty' }, element('p', {}, message), element('div', {}, ways));
}
