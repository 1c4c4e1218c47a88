import type { Proposal } from '../../candidates/proposal.ts';
import { proposeDecision } from '../../candidates/propose.ts';
import { decisionJson } from '../../decisions/json.ts';
import { fromTypedPath } from '../../workspace/paths.ts';
import type { Invocation } from '../command.ts';
import { reopeningLines } from '../render/reopenings.ts';
import { styled } from '../terminal.ts';

interface Flags extends Pick<Proposal, 'decision' | 'rationale' | 'context' | 'consequences' | 'kind'> {
  quote: string;
  commit: string[];
  alternative?: string[];
  files?: string[];
}

export function run({ args: [title = ''], flags, terminal, workspace }: Invocation<Flags>): void {
  const { decision, isNew, droppedRationale, reopenings } = proposeDecision(workspace, {
    ...flags,
    title,
    source_quote: flags.quote,
    evidence_commits: flags.commit,
    alternatives: flags.alternative,
    affected_files: flags.files?.filter(Boolean).map((path) => fromTypedPath(workspace, path)),
  });
  const reopens = reopenings.map((reopening) => reopening.decision.id);
  if (flags.json)
    terminal.printJson({ ...decisionJson(decision), reopens, dropped_rationale: droppedRationale ?? null });
  else {
    const place = decision.value('Quoted-From');
    terminal.print([
      [styled('green', isNew ? 'proposed:' : 'already recorded:'), ` ${decision.title}`],
      `id: ${decision.id}`,
      `status: ${decision.status}`,
      ...(place ? [`quoted from: ${place}`] : []),
    ]);
  }
  if (droppedRationale) terminal.note(`the rationale was dropped, and the quote stands as Why; ${droppedRationale}`);
  terminal.note(reopeningLines(reopenings, decision));
  if (!isNew) terminal.note('a record with this title exists, so nothing was written');
}
