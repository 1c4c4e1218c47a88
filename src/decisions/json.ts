import { isFixedKey } from '../log/keys.ts';
import type { Alternative } from './alternative.ts';
import { changeReason } from './change.ts';
import type { Decision } from './decision.ts';
import { ALTERNATIVE, LIST_DETAILS, SINGLE_DETAILS } from './facts.ts';
import type { HistoryEvent } from './history.ts';
import type { Status } from './status.ts';

type Details = { [Name in keyof typeof SINGLE_DETAILS]: string | null } & {
  [Name in keyof typeof LIST_DETAILS]: string[];
};

export interface DecisionJson extends Details {
  id: string;
  date: string | null;
  title: string;
  status: Status;
  task: string | null;
  head: string | null;
  why: string | null;
  rejected: string | null;
  evidence: string | null;
  /** The first of `predecessors`, or what a proposal would replace. */
  supersedes: string | null;
  /** The first of `successors`. */
  superseded_by: string | null;
  files: string[];
  line: number;
  predecessors: string[];
  successors: string[];
  alternatives_considered: Alternative[];
  deprecation_reason: string | null;
  recorded_at: string | null;
  recorded_by: string | null;
  /** Keys that this release gives no meaning. */
  other_details: { key: string; value: string }[];
  /** Lines of the entry that belong to no field. */
  notes: string[];
}

const SINGLES = Object.entries(SINGLE_DETAILS);
const LISTS = Object.entries(LIST_DETAILS);
const KNOWN_DETAILS = new Set([...[...SINGLES, ...LISTS].map(([, key]) => key), ALTERNATIVE, 'Status']);

export function decisionJson(decision: Decision): DecisionJson {
  const { entry, predecessors, successors } = decision;
  const { time, author } = entry.stamp;
  const deprecation = decision.changes.find(({ verb, skipped }) => verb === 'deprecate' && !skipped);
  const details: Record<string, unknown> = {};
  for (const [name, key] of SINGLES) details[name] = decision.value(key) ?? null;
  for (const [name, key] of LISTS) details[name] = decision.values(key);
  return {
    id: decision.id,
    date: decision.date ?? null,
    title: decision.title,
    status: decision.status,
    task: decision.value('Task') ?? null,
    head: decision.value('Head') ?? null,
    why: decision.why ?? null,
    rejected: decision.rejected ?? null,
    evidence: decision.evidence ?? null,
    supersedes: (decision.supersedes ?? predecessors[0])?.id ?? null,
    superseded_by: successors[0]?.id ?? null,
    files: decision.files,
    line: entry.line,
    ...(details as Details),
    alternatives_considered: decision.alternatives,
    predecessors: predecessors.map(({ id }) => id),
    successors: successors.map(({ id }) => id),
    deprecation_reason: (deprecation && changeReason(deprecation)) ?? null,
    recorded_at: time === undefined ? null : new Date(time).toISOString(),
    recorded_by: author ?? null,
    other_details: decision.fields.filter(({ key }) => !isFixedKey(key) && !KNOWN_DETAILS.has(key)),
    notes: entry.notes,
  };
}

export function eventJson({ decision, action, when, author, reason, successor, amended, skipped }: HistoryEvent) {
  return {
    id: decision.id,
    action,
    at: when ?? null,
    by: author ?? null,
    reason: reason ?? null,
    successor: successor?.id ?? null,
    amended: [...(amended ?? [])].map(([key, values]) => ({ key, values })),
    skipped: skipped ?? null,
  };
}
