import { WEIGHT } from '../text/common-words.ts';
import type { Term } from '../text/terms.ts';
import { type Echo, standsFor } from './draft.ts';
import { isChosen, isVendor, type Meeting, type Option } from './meeting.ts';

/** What an option has in common with the choice does not tell the two apart, and nor does a vendor's name. */
const SHARED = 0.3;
const NAME = 1.5;

/** The share of a rejected option that the draft says, from 0 to 1. */
export function coverageOf({ terms, echoes }: Option, meeting: Meeting): number {
  const displaces = meeting.inTitle.some(({ term }) => term.part === 'dismissed' && term.weight > WEIGHT.everyday);
  let [said, whole, telling, best] = [0, 0, displaces ? 1 : 0, 0];
  for (const [index, term] of terms.entries()) {
    const strength = Math.max(0, ...echoes.filter((echo) => standsFor(echo, term)).map(convictionOf));
    const isShared = isChosen(term, meeting) || isVendor(term);
    const weight = term.weight * (isShared ? SHARED : term.isName ? NAME : 1);
    said += weight * strength;
    whole += weight;
    if (!isShared && strength > 0) telling += term.weight;
    const isEnough = telling > WEIGHT.everyday || (telling > 0 && said > 0.9 * whole);
    if (isEnough) best = Math.max(best, (chanceOfEndAt(index, terms) * said) / whole);
  }
  return best;
}

/** A reason mentions many things that it does not choose. */
function convictionOf({ term, strength }: Echo): number {
  if (term.part !== 'why') return strength;
  return strength * (term.isName ? 0.85 : 0.7);
}

/** In "sticky sessions defeat autoscaling" nothing marks where the option ends and the reason begins. */
function chanceOfEndAt(index: number, terms: readonly Term[]): number {
  const [term, next, further] = terms.slice(index);
  if (!term || !next) return 1;
  const verbFollows = further && next.position === term.position + 1 && /(?:s|ed|ly)$/.test(next.word);
  if (verbFollows) return 0.9;
  if (index >= 2) return 0.8;
  // What follows a preposition only qualifies the option: "threads in the web process".
  return next.position > term.position + 1 ? 0.65 : 0;
}
