import { deprecateDecision } from '../../decisions/transitions.ts';
import type { Invocation } from '../command.ts';
import { printChanged } from '../render/changed.ts';

export function run(invocation: Invocation<{ reason?: string }>): void {
  const { args, flags, workspace } = invocation;
  printChanged(invocation, 'deprecated', [deprecateDecision(workspace, args[0] ?? '', flags.reason)]);
}
