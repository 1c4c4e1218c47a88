import { isUtf8 } from 'node:buffer';
import { z } from 'zod';
import { EXPORT_FORMAT, EXPORT_OPENING, EXPORT_VERSION } from '../../export/json.ts';
import { Failure } from '../../failure.ts';
import { formatEntry } from '../../log/format.ts';
import { type Log, parseLog } from '../../log/log.ts';
import { describeIssue, parseJson } from './json-text.ts';

const MARK = z.object({ format: z.literal(EXPORT_FORMAT) });
const EXPORT = z.object({
  version: z.literal(EXPORT_VERSION, 'a later release wrote this export; upgrade decision'),
  entries: z.array(z.unknown()),
});
const ENTRY = z.object({
  date: z.iso.date().nullable(),
  title: z.string(),
  // A value is escaped when it is written, but a key is not.
  fields: z.array(z.object({ key: z.string().regex(/^[A-Za-z][A-Za-z\d -]{0,80}$/), value: z.string() })),
  notes: z.array(z.string()),
});

const BEFORE_ENTRIES = '\n  "entries": [\n';
const AFTER_ENTRIES = '\n  ]\n}\n';

/** The log that a parsed export stands for; `undefined` for other JSON. */
export function readExport(data: unknown): Log | undefined {
  if (!MARK.safeParse(data).success) return undefined;
  const parsed = EXPORT.safeParse(data);
  if (!parsed.success) throw new Failure('io', describeIssue(parsed.error));
  return asLog(parsed.data.entries, (entry) => entry);
}

/** The same for an export that is still laid out as we wrote it, an entry at a time: parsed whole, it takes ten times its size. */
export function readUntouchedExport(bytes: Buffer): Log | undefined {
  const holds = (text: string, at: number) => bytes.toString('latin1', at, at + text.length) === text;
  const end = bytes.length - AFTER_ENTRIES.length;
  const start = holds(EXPORT_OPENING, 0) && holds(AFTER_ENTRIES, end) ? bytes.indexOf(BEFORE_ENTRIES) : -1;
  if (start === -1 || !isUtf8(bytes)) return undefined;
  const lines: { from: number; to: number }[] = [];
  for (let from = start + BEFORE_ENTRIES.length; from < end; ) {
    const lineEnd = bytes.indexOf('\n', from);
    const to = lineEnd === end ? end : lineEnd - ','.length;
    if (!holds('    {"date":', from) || !holds(']}', to - 2)) return undefined;
    lines.push({ from, to });
    from = lineEnd + 1;
  }
  return asLog(lines, ({ from, to }) => parseJson(bytes.toString('utf8', from, to)));
}

/** Spells the entries out as a log, so that the one reader and the one fold make sense of them. */
function asLog<Item>(items: Item[], toEntry: (item: Item) => unknown): Log {
  const entries = items.map((item, index) => {
    const { data, error } = ENTRY.safeParse(toEntry(item));
    if (error) throw new Failure('io', describeIssue(error, ['entries', index]));
    return Buffer.from(`${formatEntry({ ...data, date: data.date ?? undefined })}\n`);
  });
  return parseLog(Buffer.concat(entries), 'it');
}
