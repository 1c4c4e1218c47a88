import type { Log } from '../log/log.ts';
import { readLog } from '../log/read.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { type Folded, fold } from './fold.ts';

/** A log, and the decisions that it amounts to. */
export interface Ledger extends Folded {
  log: Log;
}

const ledgers = new WeakMap<Log, Ledger>();

export function readLedger(workspace: Workspace): Ledger {
  return ledgerOf(readLog(workspace));
}

export function ledgerOf(log: Log): Ledger {
  const ledger = ledgers.get(log) ?? { log, ...fold(log.entries) };
  ledgers.set(log, ledger);
  return ledger;
}
