import { diagnose } from '../../lint/doctor.ts';
import type { Invocation } from '../command.ts';
import { reportFindings } from '../render/findings.ts';

export function run(invocation: Invocation<{ strict?: boolean }>): number {
  return reportFindings(invocation, diagnose(invocation.place));
}
