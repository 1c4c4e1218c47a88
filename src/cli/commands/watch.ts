import { watchOnce } from '../../lint/watch.ts';
import { printableJson } from '../../text/printable.ts';
import type { Invocation, Outcome } from '../command.ts';
import { findingLines, findingsJson, reportFindings } from '../render/findings.ts';

export async function run(invocation: Invocation<{ strict?: boolean; follow?: boolean }>): Promise<Outcome> {
  const { flags, terminal, place } = invocation;
  if (!flags.follow) return reportFindings(invocation, watchOnce(invocation.workspace));
  const { followFindings } = await import('../../lint/follow.ts');
  for await (const findings of followFindings(place)) {
    terminal.note(`watching, as of ${new Date().toISOString()}; Ctrl-C stops`);
    const isRead = terminal.print(
      flags.json ? printableJson(findingsJson(findings, flags.strict)) : findingLines(findings),
    );
    if (!isRead) return;
  }
}
