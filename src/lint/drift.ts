import type { LintContext } from './rule.ts';
import type { WorkTree } from './work-tree.ts';

export interface DriftContext extends LintContext {
  tree: WorkTree;
}
