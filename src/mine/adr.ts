import { LIMITS } from '../candidates/proposal.ts';
import { splitSentences } from '../candidates/support/sentences.ts';
import { parseAdr } from '../import/adr.ts';
import { shorten } from '../text/words.ts';
import type { Find } from './find.ts';
import { splitReason } from './prose.ts';
import { MARKED_STRENGTH } from './statement.ts';

/** An ADR that is in force, quoted where it states its decision. */
export function findInAdr(path: string, text: string): Find | undefined {
  const adr = parseAdr(path, text);
  if (!adr?.structured || adr.status !== 'accepted') return undefined;
  const quote = adr.passage.trim();
  const [first = '', ...rest] = splitSentences(quote);
  const [decision, reason] = splitReason(first);
  return {
    ...{ source: 'ADR', text, path, quote, decision },
    title: adr.title,
    // MADR lists its reasons under a closing "because".
    rationale: reason || /\bbecause:?\s+(\S.*)/s.exec(quote)?.[1] || rest.join(' ') || undefined,
    context: adr.context ? shorten(adr.context, LIMITS.claimCharacters) : undefined,
    alternatives: adr.rejected.map(({ option, reason }) => ({ option, reason_rejected: reason ?? '' })),
    files: [],
    strength: MARKED_STRENGTH + 1,
  };
}
