import { isLogName } from '../file-names.ts';

import { fieldNamed } from '../records/labels.ts';
import { numberKey } from '../records/links.ts';
import type { Page } from '../records/page.ts';
import type { ForeignRecord } from '../records/record.ts';
import { outline } from './outline.ts';
import { countStatements, isNamedAsRecord, ownFields } from './section-kinds.ts';
import { readSection } from './sections.ts';

/** Reads a file that holds many records, as sections, table rows or lines, and says which parts are none. */
export function readForeignLog({ path, blocks }: Page) {
  const found = readSection(outline(blocks), { isLog: isLogName(path), date: null, status: null });
  const records = found.flatMap((part) => ('skipped' in part ? [] : part));
  return { records: withoutSummaryRows(records), skipped: found.filter((part) => 'skipped' in part) };
}

/** A table at the top often lists the sections below. Its rows only fill in a date or status that those lack. */
function withoutSummaryRows(records: (ForeignRecord & { fromTable?: boolean })[]): ForeignRecord[] {
  const keysOf = ({ number, title }: ForeignRecord) => [
    title.toLowerCase(),
    ...(number ? [`#${numberKey(number)}`] : []),
  ];
  const sections = new Map(
    records.flatMap((record) => (record.fromTable ? [] : keysOf(record).map((key) => [key, record] as const))),
  );
  return records.filter((row) => {
    const section =
      row.fromTable &&
      keysOf(row)
        .map((key) => sections.get(key))
        .find(Boolean);
    if (!section) return true;
    section.date ??= row.date;
    if (section.statusWord === null && section.status === 'accepted')
      Object.assign(section, { status: row.status, statusWord: row.statusWord });
    return false;
  });
}

/** Whether the parts of a record stand straight under the file's title, as they do in an ADR and not in a log. */
export function isOneRecord({ path, blocks, frontMatter }: Page): boolean {
  const root = outline(blocks);
  const [first, second] = root.children;
  // A record that was pasted into a log brings its "## Decision" along.
  if (isLogName(path) && blocks.filter((block) => block.kind === 'heading' && isNamedAsRecord(block)).length > 1)
    return false;
  const top = first && (!second || fieldNamed(second.heading.text)) && !fieldNamed(first.heading.text) ? first : root;
  const { decision, choice, context, consequences, status, options } = {
    ...ownFields(top),
    ...frontMatter,
  };
  return Boolean((decision ?? choice) && (context ?? consequences ?? status ?? options)) && countStatements(top) < 2;
}
