import type { Finding } from '../finding.ts';
import { openWorkspace, type Place } from '../workspace/workspace.ts';
import { checkWorkTree, workTreeContext } from './check.ts';
import { type Rule, runRules } from './rule.ts';

/** Is the set-up real? */
export const SETUP_RULES: Rule[] = [];

export function diagnose(place: Place): Finding[] {
  const context = workTreeContext(openWorkspace(place));
  return [...checkWorkTree(context), ...runRules(SETUP_RULES, context)];
}
