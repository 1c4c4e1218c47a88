import { verdictOf } from '../../finding.ts';
import { checkWorkTree, workTreeContext } from '../../lint/check.ts';
import type { Invocation } from '../command.ts';
import { EXIT } from '../exit-codes.ts';
import { annotationLines } from '../render/annotations.ts';
import { reportFindings } from '../render/findings.ts';

export function run(invocation: Invocation<{ strict?: boolean; format?: string }>): number {
  const { flags, terminal, workspace } = invocation;
  const findings = checkWorkTree(workTreeContext(workspace));
  if (flags.json || flags.format !== 'github') return reportFindings(invocation, findings);
  terminal.print(annotationLines(findings));
  return EXIT[verdictOf(findings, flags.strict)];
}
