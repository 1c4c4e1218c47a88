import type { Decision } from '../../decisions/decision.ts';
import { sum } from '../text/sum.ts';
import { distinct, type Term, termsOf } from '../text/terms.ts';
import { type Draft, echoesIn, standsFor, strengthOf } from './draft.ts';
import { stanceOf } from './stance.ts';

const NEARLY_ALL = 0.72;

/** Whether each title says nearly all that the other does, of the same things and with the same yes or no. */
export function repeats(draft: Draft, earlier: Decision): boolean {
  const [ours, theirs] = [stanceOf(draft.title), stanceOf(earlier.title)];
  const side = termsOf(ours.chosen).length > 0 ? 'chosen' : 'dismissed';
  if (side === 'dismissed' && termsOf(theirs.chosen).length > 0) return false;
  const inTitle = new Set(termsOf(ours[side]).map(({ stem }) => stem));
  const said = draft.terms.filter(({ stem }) => inTitle.has(stem));
  const echoes = echoesIn(theirs[side], draft).filter(({ term }) => inTitle.has(term.stem));
  return (
    isNearlyAll(said, (term) => strengthOf(term, echoes) > 0) &&
    isNearlyAll(distinct(termsOf(theirs[side])), (term) => echoes.some((echo) => standsFor(echo, term)))
  );
}

/** Another name or another number makes another decision, however long the rest is. */
function isNearlyAll<T extends Term>(terms: readonly T[], isShared: (term: T) => boolean): boolean {
  const others = terms.filter((term) => !isShared(term));
  if (terms.length === 0 || others.some(({ isName, word }) => isName || /\d/.test(word))) return false;
  return 1 - sum(others, ({ weight }) => weight) / sum(terms, ({ weight }) => weight) >= NEARLY_ALL;
}
