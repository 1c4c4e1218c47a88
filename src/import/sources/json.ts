import { Failure } from '../../failure.ts';
import { type Haul, remark, type SourceFile } from '../incoming.ts';
import { fromRecord, LOOKS_LIKE_RECORD, RECORD } from './dotbot.ts';
import { describeIssue, parseJson } from './json-text.ts';
import { readExport } from './own-export.ts';

/** Reads our own export, a dotbot record, or an array of records such as `list --json` prints. */
export function readJson(file: SourceFile, text: string, haul: Haul): void {
  const data = parseJson(text);
  const exported = readExport(data);
  if (exported) return void haul.logs.push({ file, log: exported, isExport: true });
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
