import type { Block } from '../markdown/blocks.ts';
import { plainText } from '../markdown/inline.ts';
import type { Fields } from '../records/fields.ts';
import { readHeading } from '../records/heading.ts';
import { type Field, fieldNamed } from '../records/labels.ts';
import { type ForeignRecord, toRecord } from '../records/record.ts';
import type { Found } from './found.ts';

/** One record for each row of the tables that have a column of decisions. */
export function readTables(blocks: readonly Block[], date: string | null): Found[] {
  const found: Found[] = [];
  let columns: (Field | undefined)[] = [];
  for (const block of blocks) {
    if (block.kind === 'header-row') {
      columns = (block.cells ?? []).map((name) => columnField(name));
      if (!isLogTable(columns)) columns = [];
      continue;
    }
    const cells = block.cells ?? strayCells(block);
    if (columns.length === 0 || !cells?.some(Boolean)) continue;
    const record = readRow(columns, cells, block.line, date);
    found.push(typeof record === 'string' ? { line: block.line, skipped: record } : { ...record, fromTable: true });
  }
  return found;
}

/** A column may have two names ("Why / rationale"), or say what kind of text it holds ("Decision summary"). */
function columnField(name: string): Field | undefined {
  return name === '#'
    ? 'id'
    : (fieldNamed(name) ?? fieldNamed(name.split(/[/&,]| and | summary| description/i, 1)[0] ?? ''));
}

function isLogTable(columns: (Field | undefined)[]): boolean {
  const has = (...fields: Field[]) => fields.some((field) => columns.includes(field));
  return has('decision', 'choice')
    ? has('why', 'date', 'id', 'status', 'title', 'context') || (columns.includes('decision') && has('choice'))
    : has('title', 'summary') && has('why', 'status') && has('why', 'date', 'id');
}

/** A blank line ends a table, but the rows that people append after one still belong to it. */
function strayCells({ kind, text }: Block): string[] | undefined {
  if (kind !== 'text' || !text.startsWith('|') || /^[|: -]+$/.test(text)) return undefined;
  return text
    .split(/(?<!\\)\|/)
    .slice(1)
    .map((cell) => cell.replaceAll('\\|', '|').trim());
}

function readRow(
  columns: (Field | undefined)[],
  cells: string[],
  line: number,
  date: string | null,
): ForeignRecord | string {
  const fields: Fields = {};
  for (const [index, text] of cells.entries()) {
    const field = columns[index];
    if (field && !/^[—–-]*$/.test(text)) fields[field] ??= [{ kind: 'text', text, line, depth: 0 }];
  }
  const [name] = fields.title ?? fields.decision ?? fields.choice ?? fields.summary ?? [];
  if (!name || !/[\p{L}\p{N}]/u.test(plainText(name.text))) return 'the row names no decision';
  const linked = [name, ...(fields.id ?? [])].some(({ text }) =>
    /^\W*\[.*\]\([^#:()]+\.md\)\W*$/.test(text.slice(0, 600)),
  );
  if (linked) return 'the row is an index entry for another file';
  // Beside a "Choice" column, "Decision" holds the question, which is the title already.
  if (!fields.title && fields.choice) delete fields.decision;
  const heading = readHeading(name.text);
  return toRecord({ ...heading, date: heading.date ?? date }, fields, line);
}
