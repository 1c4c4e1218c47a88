import type { PageRecord } from './data.ts';
import { button, element } from './dom.ts';
import { familyGraph } from './graph.ts';
import { count } from './labels.ts';
import type { Route } from './route.ts';
import { familyOf, linksOf } from './store.ts';

const FAMILIES_AT_ONCE = 20;

/** Every family of linked decisions that holds one of these decisions. */
export function overview(matches: PageRecord[], route: Route): HTMLElement {
  const families = familiesOf(matches);
  const graphs = element('div', { class: 'families' });
  const drawMore = () => {
    const next = families.slice(graphs.childElementCount, graphs.childElementCount + FAMILIES_AT_ONCE);
    graphs.append(...next.map((family) => familyGraph(family, route)));
    more.hidden = graphs.childElementCount === families.length;
  };
  const more = button({}, drawMore, 'Show more');
  drawMore();
  const summary =
    families.length === 0
      ? 'None of these decisions supersedes another.'
      : `${count(families.length)} ${families.length === 1 ? 'group' : 'groups'} of linked decisions. An arrow points to the replacement; a dashed one is only proposed.`;
  const heading = element('h2', {}, 'What replaced what');
  return element('div', { class: 'overview' }, heading, element('p', {}, summary), graphs, more);
}

function familiesOf(matches: PageRecord[]): PageRecord[][] {
  const seen = new Set<PageRecord>();
  const families: PageRecord[][] = [];
  for (const record of matches) {
    if (seen.has(record) || linksOf(record).length === 0) continue;
    const family = [...familyOf(record)];
    for (const member of family) seen.add(member);
    families.push(family);
  }
  return families;
}
