import type { ForeignRecord } from '../records/record.ts';

/** A record, or a part of the log that is not one and why. */
export type Found = (ForeignRecord & { fromTable?: boolean }) | { line: number; skipped: string };
