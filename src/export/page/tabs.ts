import type { PageRecord } from './data.ts';
import { button, element } from './dom.ts';
import { icon } from './icons.ts';
import { capitalised, count } from './labels.ts';
import { TABS, type Tab } from './store.ts';

export const VIEWS = [...TABS, 'graph'] as const;
export type View = (typeof VIEWS)[number];

const STEPS = new Map([
  ['ArrowLeft', VIEWS.length - 1],
  ['ArrowRight', 1],
]);

export function createTabs(choose: (view: View) => void) {
  const tabs = VIEWS.map((view) => {
    const badge = element('span', { class: 'count' });
    const content = view === 'graph' ? [icon('graph'), element('span', {}, 'Graph')] : [`${capitalised(view)} `, badge];
    const attributes = { class: 'tab', role: 'tab', id: `tab-${view}`, 'aria-controls': 'panel' };
    return { view, badge, control: button(attributes, () => choose(view), ...content) };
  });
  const controls = tabs.map(({ control }) => control);
  const root = element('div', { class: 'tabs', role: 'tablist', 'aria-label': 'Views' }, controls);
  root.addEventListener('keydown', ({ key, target }) => {
    const step = STEPS.get(key);
    const next = step && controls[(controls.indexOf(target as HTMLButtonElement) + step) % controls.length];
    if (!next) return;
    next.focus();
    next.click();
  });

  function show(current: View, matches: Record<Tab, PageRecord[]>): void {
    for (const { view, badge, control } of tabs) {
      control.ariaSelected = String(view === current);
      control.tabIndex = view === current ? 0 : -1;
      if (view !== 'graph') badge.textContent = count(matches[view].length);
    }
  }
  return { root, show };
}
