import type { Decision } from '../../decisions/decision.ts';
import type { Draft } from '../../decisions/draft.ts';
import type { Status } from '../../decisions/status.ts';

/**
 * Moves a decision on to the status of its source, where that is a step forward, and returns the status it gets.
 * Being superseded needs a successor; without one, the decision is deprecated.
 */
export function planStatus(draft: Draft, target: Decision, wanted: Status, reason: string): Status | undefined {
  if (target.isRetired) return undefined;
  if (wanted === 'accepted' && target.status === 'proposed') {
    draft.change({ verb: 'accept', target, reason });
    return wanted;
  }
  if (wanted !== 'deprecated' && wanted !== 'superseded') return undefined;
  draft.change({ verb: 'deprecate', target, reason });
  return 'deprecated';
}
