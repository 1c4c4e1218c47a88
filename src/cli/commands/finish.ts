import { Failure } from '../../failure.ts';
import { type FinishRequest, finishTask } from '../../tasks/finish.ts';
import { OUTCOMES } from '../../tasks/outcomes.ts';
import type { Invocation } from '../command.ts';
import { reportFindings } from '../render/findings.ts';

export async function run(invocation: Invocation<FinishRequest>): Promise<number> {
  const { flags } = invocation;
  if (!flags.outcome && !flags.check) throw new Failure('usage', `give --outcome (${OUTCOMES.join(', ')}) or --check`);
  return reportFindings(invocation, await finishTask(invocation.workspace, flags));
}
