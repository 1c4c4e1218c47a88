import { decisionJson } from '../../decisions/json.ts';
import { startTask } from '../../tasks/start.ts';
import type { Invocation } from '../command.ts';
import { decisionListLines } from '../render/decision.ts';
import { styled } from '../terminal.ts';

export function run({
  args: [text = ''],
  flags,
  terminal,
  workspace,
}: Invocation<{ profile?: string; decisions?: string[] }>): void {
  const { task, applicable } = startTask(workspace, { ...flags, text });
  if (flags.json) terminal.printJson({ ...task, applicable_decisions: applicable.map(decisionJson) });
  else {
    terminal.print([[styled('green', 'started:'), ` ${task.id} (${task.profile})`]]);
    if (applicable.length > 0) terminal.print(['', 'Decisions that apply:', '', ...decisionListLines(applicable)]);
  }
}
