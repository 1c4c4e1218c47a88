import { flatten } from '../markdown/blocks.ts';
import { excerpt, plainText } from '../markdown/inline.ts';
import { type Fields, readFields } from '../records/fields.ts';
import { type Heading, isPlaceholder, readHeading } from '../records/heading.ts';
import { fieldNamed, readLabel } from '../records/labels.ts';
import { toRecord } from '../records/record.ts';
import { statusOfWord } from '../records/status.ts';
import type { Found } from './found.ts';
import { readLines } from './lines.ts';
import { contentOf, type Section } from './outline.ts';
import { readTables } from './tables.ts';

/** What a section hands down to the records under it. */
export interface Surroundings {
  /** In a file that calls itself a decision log, a date or a number is enough to mark a record. */
  isLog: boolean;
  date: string | null;
  status: string | null;
}

const GUIDANCE =
  /^(?:(?:decision|entry|adr|record|log) )?(?:template|format)s?(?: for .*)?$|^how to (?:use|add|record|write)\b|^(?:table of )?contents$/i;
const GROUP = /^(?:[\w-]+ ){0,3}(?:decisions|decisions? (?:log|register|records)|adrs|log)$/i;
const STATES_CHOICE = /^(?:why|use|using|adopt|prefer|choose|chose|keep|drop|switch|no|never|don.t|do not)\b./i;

export function readSection(section: Section, around: Surroundings): Found[] {
  const { line, text, depth } = section.heading;
  const heading = readHeading(text);
  const content = contentOf(section);
  if (GUIDANCE.test(heading.title) || isPlaceholder(heading.title))
    return [{ line, skipped: `"${heading.title}" is guidance, not a decision` }];
  const isGroup =
    depth === 0 ||
    (GROUP.test(heading.title) && !heading.number && !heading.date) ||
    (depth === 1 && !heading.number && !heading.date && /decision/i.test(text));
  const groupStatus = isGroup || !heading.title.includes(' ') ? statusOfWord(heading.title) : undefined;
  const within = {
    isLog: around.isLog || (isGroup && /decision|adr/i.test(text)),
    date: heading.date ?? around.date,
    status:
      groupStatus && groupStatus !== 'accepted' && !/^archive/i.test(heading.title) ? heading.title : around.status,
  };
  const inherited = { ...heading, date: within.date, status: heading.status ?? around.status };
  const own = isGroup ? {} : readFields(ownContent(section));

  const asRecord = () => [toSectionRecord(inherited, readFields(content), line, around.status)];
  if (isLabelled(own, around.isLog) && (countStatements(section) < 2 || heading.title !== '')) return asRecord();

  const parts = [
    ...readTables(section.blocks, within.date),
    ...(within.isLog
      ? readLines(section.blocks, within.date, heading.date !== null ? heading.title === '' : isGroup && depth > 1)
      : []),
    ...section.children.flatMap((child) => readSection(child, within)),
  ];
  if (isGroup) return parts;
  const isMarked = around.isLog && content.length > 0 && (heading.number ?? heading.date) !== null;
  // "2027-01-02 — Use X" is one record whatever it holds, unless that is records with fields of their own.
  const isWhole = isMarked && heading.title !== '' && !section.children.some((child) => isRecordInItself(child));
  if (!isWhole && parts.some((part) => !('skipped' in part))) return parts;
  if (isMarked || (around.isLog && section.blocks.length > 0 && statesChoice(section, heading, around)))
    return asRecord();
  const skipped = `"${excerpt(plainText(text), 60)}" has no date, number or labelled decision`;
  return parts.length > 0 && section.blocks.length === 0 ? parts : [{ line, skipped }];
}

/** A section's blocks, with the subsections that are its fields and not records of their own. */
export function ownContent({ blocks, children }: Section) {
  const parts = children.filter(({ heading }) => fieldNamed(heading.text) && !GROUP.test(heading.text));
  return [...blocks, ...parts.flatMap((part) => [part.heading, ...contentOf(part)])];
}

export function countStatements({ blocks }: Section): number {
  return blocks.filter(({ text }) => readLabel(text)?.field === 'decision').length;
}

function isRecordInItself(section: Section): boolean {
  return (
    /^\p{L}/u.test(readHeading(section.heading.text).number ?? '') || isLabelled(readFields(ownContent(section)), true)
  );
}

function isLabelled(fields: Fields, isLog: boolean): boolean {
  const core = [fields.decision ?? fields.choice, fields.why].filter(Boolean).length;
  const others = [
    fields.status,
    fields.date,
    fields.context,
    fields.consequences,
    fields.rejected ?? fields.alternatives,
  ].filter(Boolean).length;
  return isLog ? core > 0 || others > 1 : core > 0 && core + others > 1;
}

function statesChoice({ blocks }: Section, { title }: Heading, around: Surroundings): boolean {
  return (
    around.date !== null ||
    STATES_CHOICE.test(title) ||
    /\bwe(?: have|'ve)? (?:decided|chose|chosen|opted|picked|went with)\b/i.test(flatten(blocks))
  );
}

function toSectionRecord(heading: Heading, fields: Fields, line: number, groupStatus: string | null): Found {
  const [first] = fields.title ?? fields.decision ?? fields.choice ?? fields.other ?? fields.intro ?? [];
  const title = heading.title || excerpt(plainText(first?.text ?? ''), 200);
  if (title === '') return { line, skipped: 'the section has no title' };
  const status = fields.status && heading.status === groupStatus ? null : heading.status;
  return toRecord({ ...heading, title, status }, fields, line);
}
