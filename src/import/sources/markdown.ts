import { posix } from 'node:path';
import { Failure } from '../../failure.ts';
import { type Adr, readAdr } from '../adr.ts';
import { isInAdrFolder, isLogName, numberInName, stemOf } from '../file-names.ts';
import { type Haul, remark, type SourceFile } from '../incoming.ts';
import { isOneRecord, readForeignLog } from '../logs/read-log.ts';
import { findDate } from '../records/dates.ts';
import { isPlaceholder } from '../records/heading.ts';
import { readPage } from '../records/page.ts';
import { toIncoming } from './to-incoming.ts';

/** A page without the parts of an ADR. Whether it is one depends on its neighbours. */
export interface LoosePage {
  file: SourceFile;
  adr: Adr;
}

const NO_RECORD = 'it holds no decision record';
/** markdown-it keeps several objects for each line and cell; this keeps them within Node's default heap. */
const LIMITS = { characters: 64 * 1024 * 1024, pieces: 1_000_000 };

/** Reads a text file as one ADR or as a log of many. */
export function readMarkdown(
  file: SourceFile,
  text: string,
  haul: Haul,
  loose: LoosePage[],
  ifEmpty = NO_RECORD,
): void {
  if (text.length > LIMITS.characters || text.split(/[\n\r|]/, LIMITS.pieces).length === LIMITS.pieces) {
    throw new Failure('refused', 'it is past the limit of 64 MiB, or a million lines and table cells; split it');
  }
  const page = readPage(file.name, text);
  const isNumbered = numberInName(file.name) !== undefined && !findDate(stemOf(file.name));
  const isOne = isOneRecord(page) || (isNumbered && isInAdrFolder(file.name));
  const log = isOne ? undefined : readForeignLog(page);
  const count = log?.records.length ?? 0;
  const adr = count > (isLogName(file.name) ? 0 : 1) ? undefined : readAdr(page);

  if (adr && isPlaceholder(adr.title)) haul.skipped.push(remark(file, 'a template'));
  else if (adr?.structured) haul.records.push(toIncoming(file, adr, null));
  else if (log && count > 0 && !(adr && isInAdrFolder(file.name))) {
    for (const record of log.records) haul.records.push(toIncoming(file, record, record.line));
    for (const { line, skipped } of log.skipped) haul.skipped.push(remark(file, skipped, line));
  } else if (adr && !isLogName(file.name)) loose.push({ file, adr });
  else haul.skipped.push(remark(file, ifEmpty));
}

/** Free prose is a record where it is named as the records around it are. */
export function settleLoosePages(pages: LoosePage[], haul: Haul): void {
  const numbered = (files: SourceFile[]) =>
    new Set(files.filter(({ name }) => numberInName(name) !== undefined).map(({ name }) => posix.dirname(name)));
  const withRecords = numbered(haul.records.filter(({ line }) => line === null).map(({ file }) => file));
  const withPages = numbered(pages.map(({ file }) => file));
  for (const { file, adr } of pages) {
    const folder = posix.dirname(file.name);
    const belongs =
      numberInName(file.name) === undefined
        ? isInAdrFolder(file.name) && !withRecords.has(folder) && !withPages.has(folder)
        : isInAdrFolder(file.name) || withRecords.has(folder);
    if (belongs) haul.records.push(toIncoming(file, adr, null));
    else haul.skipped.push(remark(file, NO_RECORD));
  }
}
