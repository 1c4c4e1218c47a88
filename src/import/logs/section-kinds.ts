import type { Block } from '../markdown/blocks.ts';
import { type Fields, readFields } from '../records/fields.ts';
import { type Heading, readHeading } from '../records/heading.ts';
import { fieldNamed, readLabel } from '../records/labels.ts';
import { contentOf, type Section } from './outline.ts';

const GROUP = /^(?:[\w-]+ ){0,3}(?:decisions|decisions? (?:log|register|records)|adrs|log)$/i;
const CALLED_A_DECISION = /^\W*(?:decision|adr)\W*: ./i;

/** The file itself, its title, or a heading such as "Active decisions". */
export function isGroup({ heading: { text, depth } }: Section, { title, number, date }: Heading): boolean {
  if (depth === 0) return true;
  if (number || date || CALLED_A_DECISION.test(text)) return false;
  return /decision|adr|^log$/i.test(title) && (depth === 1 || GROUP.test(title));
}

/** By a date, an id or "Decision:". A bare number may as well count the steps or the options of one record. */
export function isNamedAsRecord({ text }: Block): boolean {
  const { date, number } = readHeading(text);
  return date !== null || /^\p{L}/u.test(number ?? '') || CALLED_A_DECISION.test(text);
}

/** Outside a file that calls itself a decision log, it takes more fields to be sure. */
export function hasRecordFields(section: Section, isLog: boolean): boolean {
  const { decision, choice, why, status, date, context, consequences, rejected, alternatives } = ownFields(section);
  const core = [decision ?? choice, why].filter(Boolean).length;
  const others = [status, date, context, consequences, rejected ?? alternatives].filter(Boolean).length;
  return isLog ? core > 0 || others > 1 : core > 0 && core + others > 1;
}

/** From a section's own lines, and from the subsections that are named as fields and so are not records. */
export function ownFields({ blocks, children }: Section): Fields {
  const parts = children.filter(({ heading }) => fieldNamed(heading.text) && !GROUP.test(heading.text));
  return readFields([...blocks, ...parts.flatMap((part) => [part.heading, ...contentOf(part)])]);
}

export function countStatements({ blocks }: Section): number {
  return blocks.filter(({ text }) => readLabel(text)?.field === 'decision').length;
}
