import { readLedger } from '../decisions/ledger.ts';
import type { Finding } from '../finding.ts';
import { readLog } from '../log/read.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { LOG_RULES } from './log-rules.ts';
import { type LintContext, runRules } from './rule.ts';

export function workTreeContext(workspace: Workspace): LintContext {
  return { workspace, ledger: readLedger(workspace), candidates: readLog(workspace, workspace.candidates) };
}

/** Plain `check`: is the log in the work tree sound? `doctor` and `watch` start from the same findings. */
export function checkWorkTree(context: LintContext): Finding[] {
  return runRules(LOG_RULES, context);
}
