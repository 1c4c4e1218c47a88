import { supersedeDecision } from '../../decisions/transitions.ts';
import type { Invocation } from '../command.ts';
import { printChanged } from '../render/changed.ts';

export function run(invocation: Invocation<{ by: string; reason?: string }>): void {
  const { args, flags, workspace } = invocation;
  printChanged(invocation, 'superseded', [supersedeDecision(workspace, args[0] ?? '', flags.by, flags.reason)]);
}
