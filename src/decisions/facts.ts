import { Failure } from '../failure.ts';
import { formatFileList } from '../log/file-list.ts';
import type { Field } from '../log/keys.ts';
import { type Alternative, formatAlternative } from './alternative.ts';

export const TYPES = ['architecture', 'business', 'technical', 'process'] as const;
export const IMPACTS = ['high', 'medium', 'low'] as const;

/** Details with one value, from their name in JSON to their key in the log. */
export const SINGLE_DETAILS = {
  type: 'Type',
  impact: 'Impact',
  kind: 'Kind',
  context: 'Context',
  decision: 'Decision',
  consequences: 'Consequences',
  quote: 'Quote',
  quoted_from: 'Quoted-From',
  source: 'Source',
  source_status: 'Source-Status',
  confirmed_by: 'Confirmed-By',
} as const;

/** Details that repeat their key. */
export const LIST_DETAILS = {
  tags: 'Tag',
  forbid: 'Forbid',
  stakeholders: 'Stakeholder',
  related_task_ids: 'Related-Task',
  related_decision_ids: 'Related-Id',
  commits: 'Commit',
} as const;

export const ALTERNATIVE = 'Alternative';

/** What a decision says, under its names in JSON. In an amendment, `''` or `[]` clears a field. */
export type Facts = {
  why?: string;
  rejected?: string;
  evidence?: string;
  /** Relative to the root. */
  files?: string[];
  alternatives_considered?: Alternative[];
} & { [Name in keyof typeof SINGLE_DETAILS]?: string } & { [Name in keyof typeof LIST_DETAILS]?: string[] };

const KEYS = { why: 'Why', rejected: 'Rejected', evidence: 'Evidence', ...SINGLE_DETAILS, ...LIST_DETAILS };

/** The facts that are given, as fields of an entry. One that is given empty becomes a field with the value `''`. */
export function toFields(facts: Facts): Field[] {
  const given: [string, string | string[] | undefined][] = [
    ...Object.entries(KEYS).map(([name, key]): (typeof given)[number] => [key, facts[name as keyof typeof KEYS]]),
    ['Files', facts.files && formatFileList([...new Set(facts.files)])],
    [ALTERNATIVE, facts.alternatives_considered?.map(formatAlternative)],
  ];
  return given.flatMap(([key, value]) => {
    if (value === undefined) return [];
    const values = [...new Set([value].flat())].filter((text) => text.trim() !== '');
    return (values.length > 0 ? values : ['']).map((text) => ({ key, value: text }));
  });
}

export function assertReason(why: string | undefined): void {
  if (why?.trim()) return;
  throw new Failure('usage', '--why is required: without its reason a decision cannot be reviewed, only argued again');
}
