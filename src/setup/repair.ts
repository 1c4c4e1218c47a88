import type { Workspace } from '../workspace/workspace.ts';
import { applySteps, type Step } from './step.ts';
import { planWiring, readWiring } from './wiring.ts';

export interface Repairs {
  steps: Step[];
}

/** `doctor --fix`. A repository that nobody has wired stays so. */
export function repair(workspace: Workspace, program: string): Repairs {
  const wiring = readWiring(workspace);
  return { steps: wiring && wiring.initialised !== 'never' ? applySteps(planWiring(wiring, program)) : [] };
}
