import { parseAlternative } from '../decisions/alternative.ts';
import type { Facts } from '../decisions/facts.ts';
import { fromTypedPath } from '../workspace/paths.ts';
import type { Workspace } from '../workspace/workspace.ts';

export interface FactFlags extends Pick<Facts, 'why' | 'context' | 'decision' | 'consequences' | 'type' | 'impact'> {
  rejected?: string[];
  evidence?: string[];
  files?: string[];
  tag?: string[];
  forbid?: string[];
  alternative?: string[];
  stakeholder?: string[];
  relatedTask?: string[];
  relatedDecision?: string[];
}

/** The options that `add` and `amend` share, as facts. */
export function factsOf(flags: FactFlags, workspace: Workspace): Facts {
  const { why, context, decision, consequences, type, impact, forbid } = flags;
  return {
    ...{ why, context, decision, consequences, type, impact, forbid },
    rejected: flags.rejected?.filter(Boolean).join('; '),
    evidence: flags.evidence?.filter(Boolean).join('; '),
    files: flags.files?.filter(Boolean).map((path) => fromTypedPath(workspace, path)),
    tags: flags.tag,
    alternatives_considered: flags.alternative?.filter(Boolean).map(parseAlternative),
    stakeholders: flags.stakeholder,
    related_task_ids: flags.relatedTask,
    related_decision_ids: flags.relatedDecision,
  };
}
