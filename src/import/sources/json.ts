import { z } from 'zod';
import { ledgerOf } from '../../decisions/ledger.ts';
import { EXPORT_FORMAT, EXPORT_VERSION } from '../../export/json.ts';
import { errorMessage, Failure } from '../../failure.ts';
import { formatEntry } from '../../log/format.ts';
import { type Log, parseLog } from '../../log/log.ts';
import { type Haul, remark, type SourceFile } from '../incoming.ts';
import { withNotes } from '../plan/notes.ts';
import { fromRecord, LOOKS_LIKE_RECORD, RECORD } from './dotbot.ts';

const MARK = z.object({ format: z.literal(EXPORT_FORMAT) });
const EXPORT = z.object({
  version: z.literal(EXPORT_VERSION, 'a later release wrote this export; upgrade decision'),
  entries: z.array(
    z.object({
      date: z.iso.date().nullable(),
      title: z.string(),
      // A value is escaped when it is written, but a key is not.
      fields: z.array(z.object({ key: z.string().regex(/^[A-Za-z][A-Za-z\d -]{0,80}$/), value: z.string() })),
      notes: z.array(z.string()),
    }),
  ),
});

/** Reads our own export, a dotbot record, or an array of records such as `list --json` prints. */
export function readJson(file: SourceFile, text: string, haul: Haul): void {
  const data = parse(text);
  if (MARK.safeParse(data).success) {
    haul.logs.push({ file, ledger: ledgerOf(readExport(data)), isExport: true });
    return;
  }
  const items: unknown[] = [data].flat();
  if (!items.some((item) => LOOKS_LIKE_RECORD.safeParse(item).success))
    throw new Failure('not-found', 'it holds no decision record');
  for (const [index, item] of items.entries()) {
    const parsed = RECORD.safeParse(item);
    const place = Array.isArray(data) ? `record ${index + 1}: ` : '';
    if (parsed.success) haul.records.push({ ...fromRecord(file, parsed.data), line: Array.isArray(data) ? 1 : null });
    else haul.skipped.push(remark(file, place + describeIssue(parsed.error)));
  }
}

/** Spells the entries out as a log, so that the one reader and the one fold make sense of them. */
function readExport(data: unknown): Log {
  const parsed = EXPORT.safeParse(data);
  if (!parsed.success) throw new Failure('io', describeIssue(parsed.error));
  const entries = parsed.data.entries.map(({ date, title, fields, notes }) =>
    withNotes(formatEntry({ date: date ?? undefined, title, fields }), notes),
  );
  return parseLog(Buffer.from(entries.join('\n')), 'it');
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    throw new Failure('io', `it is not valid JSON: ${errorMessage(error)}`);
  }
}

function describeIssue({ issues: [issue] }: z.ZodError): string {
  return `${issue?.path.join('.') || 'record'}: ${issue?.message}`;
}
