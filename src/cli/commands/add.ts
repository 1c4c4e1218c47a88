import { addDecision } from '../../decisions/add.ts';
import { label } from '../../decisions/decision.ts';
import { decisionJson } from '../../decisions/json.ts';
import type { Invocation } from '../command.ts';
import { type FactFlags, factsOf } from '../fact-flags.ts';
import { styled } from '../terminal.ts';

interface Flags extends FactFlags {
  supersedes?: string;
  proposed?: boolean;
}

export function run({ args: [title = ''], flags, terminal, workspace }: Invocation<Flags>): void {
  const { supersedes, proposed } = flags;
  const { decision, isNew } = addDecision(workspace, { ...factsOf(flags, workspace), title, supersedes, proposed });
  if (flags.json) terminal.printJson({ ...decisionJson(decision), reopens: [] });
  else {
    terminal.print([
      [styled('green', 'recorded:'), ` ${decision.title}`],
      `id: ${decision.id}`,
      ...(decision.isInForce ? [] : [`status: ${decision.status}`]),
      ...decision.predecessors.map((old) => `supersedes: ${label(old)}`),
    ]);
  }
  if (!isNew) terminal.note('this decision was already in the log, so nothing was written');
}
