import { diagnose } from '../../lint/doctor.ts';
import type { Invocation } from '../command.ts';
import { reportFindings } from '../render/findings.ts';
import { runningProgram } from '../running-program.ts';

export function run(invocation: Invocation<{ fix?: boolean; strict?: boolean }>): number {
  const { place, flags } = invocation;
  return reportFindings(invocation, diagnose(place, flags.fix ? { program: runningProgram() } : undefined));
}
