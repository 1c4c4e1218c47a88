import { type Decision, label } from '../../decisions/decision.ts';
import { labelWithStatus } from '../../decisions/reference.ts';
import { FIXED_KEYS, isFixedKey } from '../../log/keys.ts';
import { ABSENT } from '../../log/value.ts';
import { type Line, styled } from '../terminal.ts';

const ALWAYS_SHOWN = 6;

/** A decision in the log's own shape, with its amendments applied and a line for any status but "accepted". */
export function* decisionLines(decision: Decision): Generator<Line> {
  const { date, title, fields, replaces } = decision;
  yield styled('bold', date ? `## ${date} — ${title}` : `## ${title}`);
  yield* statusLines(decision);
  const derived: Record<string, string> = { Id: decision.id, Supersedes: replaces.map(label).join('; ') };
  for (const [position, key] of FIXED_KEYS.entries()) {
    if (key === 'Details') {
      const details = fields.filter((field) => !isFixedKey(field.key) && field.key !== 'Status');
      if (details.length > 0) yield styled('dim', 'Details:');
      for (const detail of details) yield* fieldLines(`  ${detail.key}`, detail.value);
      continue;
    }
    const value = derived[key] || fields.find((field) => field.key === key)?.value;
    if (value !== undefined || position < ALWAYS_SHOWN) yield* fieldLines(key, value ?? ABSENT);
  }
  for (const note of decision.entry.notes) yield `    ${note}`;
}

/** Decisions with a blank line between them. */
export function* decisionListLines(decisions: Iterable<Decision>): Generator<Line> {
  let isFirst = true;
  for (const decision of decisions) {
    if (!isFirst) yield '';
    isFirst = false;
    yield* decisionLines(decision);
  }
}

export function oneLine({ id, date, status, title, isInForce, successors }: Decision): Line {
  const marks = [
    styled('cyan', id),
    ` ${(date ?? ABSENT).padEnd(10)} `,
    styled(isInForce ? 'green' : 'yellow', status.padEnd(10)),
  ];
  return [
    ...marks,
    ` ${title}`,
    styled('dim', successors.map(({ id }, at) => (at === 0 ? ` → ${id}` : `, ${id}`)).join('')),
  ];
}

/** Further lines of a value are indented, so that none of them can pass for a field or a heading. */
export function* fieldLines(key: string, value: string): Generator<Line> {
  const [first, ...rest] = value.split(/\r?\n/);
  yield [styled('dim', `${key}:`), ` ${first}`];
  for (const line of rest) yield `    ${line}`;
}

function statusLines({ status, successors, isInForce, entry }: Decision): Line[] {
  if (successors.length > 0)
    return successors.map((next) => styled('yellow', `Superseded by: ${labelWithStatus(next)}`));
  if (isInForce) return [];
  return [styled('yellow', `Status: ${status === 'unknown' ? `unknown (${entry.value('Status')})` : status}`)];
}
