import { acceptDecisions } from '../../decisions/transitions.ts';
import type { Invocation } from '../command.ts';
import { printChanged } from '../render/changed.ts';

export function run(invocation: Invocation<{ reason?: string }>): void {
  const { args, flags, workspace } = invocation;
  printChanged(invocation, 'accepted', acceptDecisions(workspace, args, flags.reason));
}
