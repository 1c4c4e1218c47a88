import { compareText } from '../text/sorted.ts';
import { comparable } from '../text/words.ts';
import type { Decision } from './decision.ts';
import type { Status } from './status.ts';

export interface ListFilter {
  task?: string;
  status?: Status;
  tag?: string;
  /** `YYYY-MM-DD`, inclusive. */
  since?: string;
}

const orders = new WeakMap<readonly Decision[], readonly Decision[]>();

/** The decisions that pass the filter, newest first. */
export function listDecisions(decisions: readonly Decision[], filter: ListFilter = {}): readonly Decision[] {
  const { task, status, since } = filter;
  const tag = filter.tag === undefined ? undefined : comparable(filter.tag);
  const ordered = orders.get(decisions) ?? newestFirst(decisions);
  orders.set(decisions, ordered);
  if ((task ?? status ?? since ?? tag) === undefined) return ordered;
  return ordered.filter(
    (decision) =>
      (status === undefined || decision.status === status) &&
      (since === undefined || (decision.date ?? '') >= since) &&
      (task === undefined || decision.value('Task') === task) &&
      (tag === undefined || decision.tags.some((own) => comparable(own) === tag)),
  );
}

/** By date, then by position. An entry with no date stays beside the one before it, where it was written. */
function newestFirst(decisions: readonly Decision[]): Decision[] {
  const days = new Map<string, Decision[]>();
  let date = '';
  for (const decision of decisions) {
    date = decision.date ?? date;
    if (!days.get(date)?.push(decision)) days.set(date, [decision]);
  }
  return [...days.keys()]
    .sort(compareText)
    .flatMap((day) => days.get(day) ?? [])
    .reverse();
}
