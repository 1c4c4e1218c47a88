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
  const known = orders.get(decisions);
  const ordered = known?.length === decisions.length ? known : newestFirst(decisions);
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
  // Logs are nearly in order, so it is runs of one date that are sorted.
  const runs: { date: string; start: number; end: number }[] = [];
  let run: (typeof runs)[number] | undefined;
  for (let at = 0; at < decisions.length; at++) {
    const date = decisions[at]?.entry.date ?? run?.date ?? '';
    if (run?.date !== date) {
      run = { date, start: at, end: at };
      runs.push(run);
    }
    run.end++;
  }
  const ordered: Decision[] = [];
  for (const { start, end } of runs.sort((left, right) => compareText(left.date, right.date)).reverse()) {
    for (let at = end - 1; at >= start; at--) ordered.push(decisions[at] as Decision);
  }
  return ordered;
}
