import { flatten } from '../markdown/blocks.ts';
import { excerpt, plainText } from '../markdown/inline.ts';
import { readFields } from '../records/fields.ts';
import { type Heading, isPlaceholder, readHeading } from '../records/heading.ts';
import { fieldNamed } from '../records/labels.ts';
import { toRecord } from '../records/record.ts';
import { statusOfWord } from '../records/status.ts';
import type { Found } from './found.ts';
import { readLines } from './lines.ts';
import { contentOf, type Section } from './outline.ts';
import { countStatements, hasRecordFields, isGroup, isNamedAsRecord } from './section-kinds.ts';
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
/** Numbered as a chapter, not as a record. */
const PREFACE = /^\d\.? (?:overview|introduction|purpose|summary)$/i;
const STATES_CHOICE = /^(?:why|use|using|adopt|prefer|choose|chose|keep|drop|switch|no|never|don.t|do not)\b./i;
const WE_CHOSE = /\bwe(?: have|'ve)? (?:decided|chose|chosen|opted|picked|went with)\b/i;

/** A section is a record, or holds records, or is skipped. */
export function readSection(section: Section, around: Surroundings): Found[] {
  const { line, text } = section.heading;
  const heading = readHeading(text);
  const isMarked = (heading.number ?? heading.date) !== null;
  if (isPlaceholder(heading.title) || (!isMarked && GUIDANCE.test(heading.title)) || PREFACE.test(text)) {
    return [{ line, skipped: `"${excerpt(heading.title, 60)}" is guidance, not a decision` }];
  }
  if (isGroup(section, heading)) return readParts(section, heading, around, true);
  if (hasRecordFields(section, around.isLog) && (heading.title !== '' || countStatements(section) < 2)) {
    return readRecord(section, heading, around);
  }
  const isEntry = around.isLog && isMarked && section.blocks.length + section.children.length > 0;
  // "2027-01-02 — Use X" is one record whatever it holds, unless it is a mere heading over records.
  const headsRecords = section.children.some((child) => isNamedAsRecord(child.heading) || hasRecordFields(child, true));
  if (isEntry && heading.title !== '' && !headsRecords) return readRecord(section, heading, around);

  const parts = readParts(section, heading, around, false);
  if (parts.some((part) => !('skipped' in part))) return parts;
  if (isEntry || (around.isLog && statesChoice(section, heading, around))) return readRecord(section, heading, around);
  if (parts.length > 0 && section.blocks.length === 0) return parts;
  return [{ line, skipped: `"${excerpt(plainText(text), 60)}" has no date, number or labelled decision` }];
}

function readParts(section: Section, { title, date }: Heading, around: Surroundings, isGroup: boolean): Found[] {
  const { text, depth } = section.heading;
  // "Rejected decisions" speaks for its records. "Archive" may hold any kind.
  const status = (isGroup || !title.includes(' ')) && !/^archive/i.test(title) ? statusOfWord(title) : undefined;
  const within = {
    isLog: around.isLog || (isGroup && /decision|adr/i.test(text)),
    date: date ?? around.date,
    status: status && status !== 'accepted' ? title : around.status,
  };
  const everyItem =
    date === null ? isGroup && (depth > 1 || (around.isLog && section.children.length === 0)) : title === '';
  return [
    ...readTables(section.blocks, within.date),
    ...(within.isLog ? readLines(section.blocks, within.date, everyItem) : []),
    ...section.children.flatMap((child) => readSection(child, within)),
  ];
}

function statesChoice({ blocks }: Section, { title }: Heading, around: Surroundings): boolean {
  if (blocks.length === 0 || fieldNamed(title)) return false;
  return around.date !== null || STATES_CHOICE.test(title) || WE_CHOSE.test(flatten(blocks));
}

function readRecord(section: Section, heading: Heading, around: Surroundings): Found[] {
  const strays: Section[] = [];
  const fields = readFields(contentOf(withoutStrays(section, strays)));
  const [first] = fields.title ?? fields.decision ?? fields.choice ?? fields.other ?? fields.intro ?? [];
  const title = heading.title || excerpt(plainText(first?.text ?? ''), 200);
  const status = heading.status ?? (fields.status ? null : around.status);
  const { line } = section.heading;
  const own: Found = title
    ? toRecord({ ...heading, title, status, date: heading.date ?? around.date }, fields, line)
    : { line, skipped: 'the section has no title' };
  return [own, ...strays.flatMap((stray) => readSection(stray, around))];
}

/** Logs that are pasted together from many files mix their heading levels, so a record can land inside another. */
function withoutStrays(section: Section, strays: Section[]): Section {
  const children = section.children.flatMap((child) => {
    if (!isNamedAsRecord(child.heading) || !hasRecordFields(child, true)) return withoutStrays(child, strays);
    strays.push(child);
    return [];
  });
  return { ...section, children };
}
