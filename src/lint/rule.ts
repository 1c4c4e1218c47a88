import type { Ledger } from '../decisions/ledger.ts';
import type { Finding, Level } from '../finding.ts';
import type { Entry } from '../log/entry.ts';
import type { Log } from '../log/log.ts';
import type { Workspace } from '../workspace/workspace.ts';

/** What the rules look at: the files in the work tree, or as they are being committed. */
export interface LintContext {
  workspace: Workspace;
  ledger: Ledger;
  candidates: Log;
}

export type Report = Omit<Finding, 'code' | 'level'> & { level?: Level };

/** One rule a file, named as its code. docs/rules.md is generated from these. */
export interface Rule<Context = LintContext> {
  code: string;
  /** The level of its reports, unless one names its own. */
  level: Level;
  /** For the manual: what it finds, and why that matters. */
  explanation: string;
  check(context: Context): Report[];
}

export function runRules<Context>(rules: readonly Rule<Context>[], context: Context): Finding[] {
  return rules.flatMap(({ code, level, check }) => check(context).map((report) => ({ level, code, ...report })));
}

export function placeOf({ log, line }: Entry): { file: string; line: number } {
  return { file: log.name, line };
}

/** The way to take back an entry that should never have been written. */
export function removalFix({ id }: Entry): string {
  return `correct or delete the entry; if it is committed, also: decision waive ${id}`;
}
