import type { Decision } from '../../decisions/decision.ts';
import type { Finding } from '../../finding.ts';
import { governedBy } from '../../lint/rules/governed-by.ts';
import { shortLine } from '../../text/printable.ts';

// GitHub refuses a comment of more than 65,536 characters.
const MOST_ITEMS = 30;
const LONGEST_TEXT = 400;

/** A pull-request summary in Markdown. */
export function summaryLines(findings: Finding[], added: Decision[]): string[] {
  const problems = ['FAIL', 'WARN'].flatMap((wanted) => findings.filter(({ level }) => level === wanted));
  const governing = findings.filter(({ code }) => code === governedBy.code);
  const sections = [
    ...section('Problems', problems, problemItem),
    ...section('Decisions added', added, decisionItem),
    ...section('Decisions that govern the changed files', governing, findingItem),
  ];
  return ['## Decisions', ...(sections.length > 0 ? sections : ['', 'None added, and none govern the changed files.'])];
}

function section<Item>(title: string, items: Item[], render: (item: Item) => string[]): string[] {
  if (items.length === 0) return [];
  const more = items.length > MOST_ITEMS ? [`- and ${items.length - MOST_ITEMS} more`] : [];
  return ['', `### ${title}`, '', ...items.slice(0, MOST_ITEMS).flatMap(render), ...more];
}

function problemItem(finding: Finding): string[] {
  const { level, code, fix } = finding;
  return [`- **${level}** ${code} ${described(finding)}`, ...(fix ? [`  - Fix: ${literal(fix)}`] : [])];
}

function findingItem(finding: Finding): string[] {
  return [`- ${described(finding)}`];
}

function described({ file, line, message }: Finding): string {
  const place = file === undefined ? '' : `${file}${line === undefined ? '' : `:${line}`} — `;
  return literal(place + message);
}

function decisionItem({ title, id, status, isInForce, why, rejected, supersedes }: Decision): string[] {
  const facts = Object.entries({ Why: why, Rejected: rejected, Supersedes: supersedes?.title });
  return [
    `- **${literal(title)}** (${id}${isInForce ? '' : `, ${status}`})`,
    ...facts.flatMap(([key, value]) => (value ? `  - ${key}: ${literal(value)}` : [])),
  ];
}

/** Text that renders as itself. A word joiner after `@` keeps GitHub from notifying whoever has that name. */
function literal(text: string): string {
  return shortLine(text.trim(), LONGEST_TEXT)
    .replace(/[\\`*_[\]<>&~|$#]|^[-+]|(?<=^\d+)[.)]/g, '\\$&')
    .replaceAll('@', '@&#8288;');
}
