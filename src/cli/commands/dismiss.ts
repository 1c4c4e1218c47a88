import { dismissCandidates } from '../../candidates/dismiss.ts';
import type { Invocation } from '../command.ts';
import { printChanged } from '../render/changed.ts';

export function run(invocation: Invocation<{ reason?: string }>): void {
  const { args, flags, workspace } = invocation;
  printChanged(invocation, 'dismissed', dismissCandidates(workspace, args, flags.reason));
}
