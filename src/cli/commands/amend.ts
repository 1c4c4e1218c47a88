import { amendDecision } from '../../decisions/amend.ts';
import type { Invocation } from '../command.ts';
import { type FactFlags, factsOf } from '../fact-flags.ts';
import { printChanged } from '../render/changed.ts';

export function run(invocation: Invocation<FactFlags & { title?: string; reason?: string }>): void {
  const { args, flags, workspace } = invocation;
  const amendment = { ...factsOf(flags, workspace), title: flags.title };
  printChanged(invocation, 'amended', [amendDecision(workspace, args[0] ?? '', amendment, flags.reason)]);
}
