import { type Decision, label } from '../../decisions/decision.ts';
import { labelWithStatus } from '../../decisions/reference.ts';
import { FIXED_KEYS, isFixedKey } from '../../log/keys.ts';
import { ABSENT } from '../../log/value.ts';
import { type Line, styled } from '../terminal.ts';

const ALWAYS_SHOWN = 6;

/** A decision in the log's own shape, with its amendments applied and a line for any status but "accepted". */
export function decisionLines(decision: Decision): Line[] {
  const { date, title, fields } = decision;
  const lines: Line[] = [styled('bold', date ? `## ${date} — ${title}` : `## ${title}`), ...statusLines(decision)];
  const values: Record<string, string | undefined> = {};
  const details: Line[] = [];
  for (const { key, value } of fields) {
    if (isFixedKey(key)) values[key] = value;
    else if (key !== 'Status') fieldLines(`  ${key}`, value, details);
  }
  values.Id = decision.id;
  if (decision.supersedes || decision.predecessors.length > 0)
    values.Supersedes = decision.replaces.map(label).join('; ');
  FIXED_KEYS.forEach((key, position) => {
    if (key !== 'Details') {
      if (values[key] !== undefined || position < ALWAYS_SHOWN) fieldLines(key, values[key] ?? ABSENT, lines);
    } else if (details.length > 0) {
      lines.push(styled('dim', 'Details:'));
      for (const line of details) lines.push(line);
    }
  });
  for (const note of decision.entry.notes) lines.push(`    ${note}`);
  return lines;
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
export function fieldLines(key: string, value: string, lines: Line[] = []): Line[] {
  const parts = value.includes('\n') ? value.split(/\r?\n/) : [value];
  lines.push([styled('dim', `${key}:`), ` ${parts[0]}`]);
  for (let at = 1; at < parts.length; at++) lines.push(`    ${parts[at]}`);
  return lines;
}

function statusLines({ status, successors, isInForce, entry }: Decision): Line[] {
  if (successors.length > 0)
    return successors.map((next) => styled('yellow', `Superseded by: ${labelWithStatus(next)}`));
  if (isInForce) return [];
  return [styled('yellow', `Status: ${status === 'unknown' ? `unknown (${entry.value('Status')})` : status}`)];
}
