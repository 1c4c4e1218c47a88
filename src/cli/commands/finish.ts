import { Failure } from '../../failure.ts';
import { type FinishRequest, finishTask } from '../../tasks/finish.ts';
import { OUTCOMES } from '../../tasks/outcomes.ts';
import type { Invocation } from '../command.ts';
import { reportFindings } from '../render/findings.ts';

export async function run(invocation: Invocation<FinishRequest>): Promise<number> {
  const { flags } = invocation;
  if (!flags.outcome && !flags.check) throw new Failure('usage', `give --outcome (${OUTCOMES.join(', ')}) or --check`);
  if (flags.check && flags.outcome && flags.outcome !== 'completed') {
    throw new Failure('usage', `--check judges as for completed, so it cannot go with --outcome ${flags.outcome}`);
  }
  return reportFindings(invocation, await finishTask(invocation.workspace, flags));
}
