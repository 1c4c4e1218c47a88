import type { PageRecord } from './data.ts';
import { type Child, element } from './dom.ts';
import { markdown } from './markdown.ts';
import { commitLink, filterLink, recordLink, recordLinks } from './references.ts';
import type { Route } from './route.ts';
import { findRecord, site } from './store.ts';

const LABELS = new Map([
  ['Forbid', 'Forbids'],
  ['Related-Id', 'Related'],
  ['Source-Status', 'Status at source'],
]);

/** The short facts of a decision as a table, with every detail that has no section of its own. */
export function facts(record: PageRecord, sections: string[], route: Route): HTMLElement {
  const { files = [], details = [], evidence, task, head, status, line } = record;
  const replaced = record.replaces?.flatMap((id) => findRecord(id) ?? []) ?? [];
  const rows = new Map<string, Child[]>();
  const add = (label: string, value: Child) => rows.get(label)?.push(value) ?? rows.set(label, [value]);
  if (replaced.length > 0) add('Replaces', element('span', {}, recordLinks(replaced, route)));
  for (const file of files) add('Applies to', filterLink(record, 'path', file));
  if (evidence) add('Evidence', markdown(evidence));
  for (const { key, value } of details) {
    if (!sections.includes(key)) add(LABELS.get(key) ?? key.replaceAll('-', ' '), detail(key, value, route));
  }
  if (task) add('Task', filterLink(record, 'task', task));
  if (head) add(status === 'candidate' ? 'Found at' : 'Decided at', commitLink(head));
  add('Entry', element('code', {}, `${status === 'candidate' ? site.candidates : site.log}:${line}`));
  const cells = [...rows].flatMap(([label, values]) => [element('dt', {}, label), element('dd', {}, values)]);
  return element('dl', { class: 'facts' }, cells);
}

function detail(key: string, value: string, route: Route): HTMLElement {
  if (key === 'Commit') return commitLink(value);
  if (key === 'Forbid') return element('code', { class: 'chip' }, value);
  const related = findRecord(value);
  return related ? recordLink(related, route) : markdown(value);
}
