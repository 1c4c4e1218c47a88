import type { Facts } from '../decisions/facts.ts';
import type { StoredStatus } from '../decisions/status.ts';
import type { Field } from '../log/keys.ts';
import type { Log } from '../log/log.ts';
import type { Link } from './records/links.ts';

export interface SourceFile {
  path: string;
  /** Relative to the root, with forward slashes: how the log cites it. */
  name: string;
}

/** Something to tell the user about a file, or a line of it. */
export interface Remark {
  file: string;
  line: number | null;
  message: string;
}

/** A record of another tool, ready to be matched against the log. */
export interface Incoming {
  file: SourceFile;
  /** `null` when the record is the whole file. */
  line: number | null;
  /** An id in our own form, which is kept. */
  id?: string;
  /** What the source calls it. */
  number: string | null;
  title: string;
  /** `YYYY-MM-DD` once `settleDates` has run. */
  date: string | null;
  status: StoredStatus;
  deprecationReason?: string;
  facts: Facts;
  /** The rest of its text, under keys that only an import writes. */
  details?: Field[];
  supersedes: Link[];
  supersededBy: Link[];
  /** Reported when the record is added, and not on later runs. */
  doubts: string[];
}

/** Entries in our own format, from another log or from an export. */
export interface NativeLog {
  file: SourceFile;
  log: Log;
  isExport: boolean;
}

/** All that reading found. */
export interface Haul {
  records: Incoming[];
  logs: NativeLog[];
  skipped: Remark[];
  warnings: Remark[];
}

export function remark({ name }: SourceFile, message: string, line: number | null = null): Remark {
  return { file: name, line, message };
}
