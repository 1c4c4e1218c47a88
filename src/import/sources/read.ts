import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { Failure } from '../../failure.ts';
import { assertLogSize } from '../../log/limits.ts';
import { type Log, parseLog } from '../../log/log.ts';
import { statFile } from '../../workspace/files.ts';
import { followLinks } from '../../workspace/paths.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { companionKind, isText } from '../file-names.ts';
import { type Haul, remark } from '../incoming.ts';
import { readJson } from './json.ts';
import { type LoosePage, readMarkdown, settleLoosePages } from './markdown.ts';
import { readUntouchedExport } from './own-export.ts';
import { describeError, type ListedFile, listFiles } from './walk.ts';

/** Past this many, files of other kinds are counted and not named. */
const MOST_NAMED = 20;

/** Works out the kind of each file and reads it. A file that fails is listed, and stops no other. */
export function readSources(workspace: Workspace, paths: string[]): Haul {
  const haul: Haul = { records: [], logs: [], skipped: [], warnings: [] };
  const loose: LoosePage[] = [];
  const files = listFiles(workspace, paths, haul.skipped);
  const isReadable = ({ name, isNamed }: ListedFile) => isNamed || isText(name) || isJson(name);
  const ownLog = followLinks(workspace.log.path);
  for (const file of files.filter(isReadable)) {
    try {
      readFile(file, file.path === ownLog, haul, loose);
    } catch (error) {
      const message = error instanceof Failure ? [error.message, ...error.hints].join('; ') : describeError(error);
      haul.skipped.push(remark(file, message));
    }
  }
  settleLoosePages(loose, haul);
  const others = files.filter((file) => !isReadable(file));
  for (const [index, file] of others.slice(0, MOST_NAMED).entries()) {
    const more =
      index === MOST_NAMED - 1 && others.length > MOST_NAMED ? `, like ${others.length - MOST_NAMED} more files` : '';
    haul.skipped.push(remark(file, `neither Markdown nor JSON${more}`));
  }
  return haul;
}

function readFile(file: ListedFile, isOwnLog: boolean, haul: Haul, loose: LoosePage[]): void {
  const companion = isOwnLog || isJson(file.name) ? undefined : companionKind(file.name);
  if (companion) throw new Failure('not-found', companion);
  assertLogSize(statFile(file.path, 'it')?.size ?? 0, 'it');
  const bytes = readFileSync(file.path);
  const exported = readUntouchedExport(bytes);
  if (exported) return void haul.logs.push({ file, log: exported, isExport: true });
  // The log's reader also vets the encoding, and sees a fence or comment that hides the rest of a file.
  const log = parseLog(bytes, 'it');
  const looksLikeJson = !isText(file.name) && /^(?:\xef\xbb\xbf)?\s*(?:\{|\[\s*\{)/.test(log.source.raw);
  if (isJson(file.name) || looksLikeJson) readJson(file, log.source.bytes.toString(), haul);
  else readText(file, log, isOwnLog, haul, loose);
}

function readText(file: ListedFile, log: Log, isOwnLog: boolean, haul: Haul, loose: LoosePage[]): void {
  if (log.conflictLine) throw new Failure('refused', `it has merge conflict markers at line ${log.conflictLine}`);
  if (log.unclosed) {
    haul.warnings.push(
      remark(file, `this ${log.unclosed.kind} is never closed, and hides the rest of the file`, log.unclosed.line),
    );
  }
  if (isOwnLog) readMarkdown(file, outsideEntries(log), haul, loose, "it is this repository's own log");
  else if (!isNative(log)) readMarkdown(file, log.source.bytes.toString(), haul, loose);
  else if (posix.basename(file.name) === 'candidates.md')
    throw new Failure('refused', 'it holds candidates, which nobody confirmed');
  else haul.logs.push({ file, log, isExport: false });
}

function isJson(name: string): boolean {
  return /\.json$/i.test(name);
}

function isNative({ entries }: Log): boolean {
  const ours = entries.filter(
    (entry) => ['Task', 'Head', 'Recorded', 'Evidence'].filter((key) => entry.value(key)).length > 1,
  );
  return ours.length > 0 && ours.length * 2 >= entries.length;
}

/** Another tool may have kept its log at our path. What it wrote above the first entry is not in the ledger yet. */
function outsideEntries({ source, entries }: Log): string {
  return source.decode(0, entries[0]?.start ?? source.raw.length);
}
