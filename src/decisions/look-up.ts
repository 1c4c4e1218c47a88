import type { Workspace } from '../workspace/workspace.ts';
import { readCandidates } from './candidates.ts';
import type { Decision } from './decision.ts';
import type { Ledger } from './ledger.ts';
import { findDecision, matchReference } from './reference.ts';

/** For reading: the decisions that a reference means or, if there are none, the open candidates. */
export function lookUp(workspace: Workspace, ledger: Ledger, reference: string): [Decision, ...Decision[]] {
  const identified = reference.startsWith('dec-') ? ledger.find(reference) : undefined;
  const [first, ...others] = identified ? [identified] : matchReference(ledger.decisions, reference);
  if (first) return [first, ...others];
  return findDecision([...ledger.decisions, ...readCandidates(workspace, ledger).open], reference);
}
