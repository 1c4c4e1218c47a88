import { readCandidates } from '../decisions/candidates.ts';
import type { Decision } from '../decisions/decision.ts';
import { readLedger } from '../decisions/ledger.ts';
import { deprecateDecision } from '../decisions/transitions.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { dismissCandidates } from './dismiss.ts';

/** What waits for somebody's word: proposals, then candidates, each in the order in which they came. */
export function awaitingReview(workspace: Workspace): Decision[] {
  const ledger = readLedger(workspace);
  return [...ledger.decisions.filter(({ status }) => status === 'proposed'), ...readCandidates(workspace, ledger).open];
}

/** A proposal is in the log already, so turning it down retires it. */
export function turnDown(workspace: Workspace, { id, status }: Decision): 'dismissed' | 'deprecated' {
  if (status === 'candidate') {
    dismissCandidates(workspace, [id]);
    return 'dismissed';
  }
  deprecateDecision(workspace, id, 'turned down in review');
  return 'deprecated';
}
