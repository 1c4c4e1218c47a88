import type { Decision } from '../../decisions/decision.ts';
import { rejectionsOf } from '../passages.ts';
import { WEIGHT } from '../text/common-words.ts';
import { sum } from '../text/sum.ts';
import { termsOf } from '../text/terms.ts';
import { coverageOf } from './coverage.ts';
import { type Draft, type DraftTerm, echoesIn, strengthOf } from './draft.ts';
import { getsRidOf, keepsChoice, type Meeting, meet, type Option, productsIn } from './meeting.ts';
import { optionsIn } from './options.ts';
import { isRefusal, stanceOf } from './stance.ts';

/** Whether a decision in force chose this product for something, so that naming it is no surprise. */
export type IsInUse = (name: DraftTerm) => boolean;

const MOST_REJECTIONS = 30;
/** A word counts for less in a reason than in a title. */
const IN_REASON = 0.6;
const DESPITE_KEEPING = 0.3;

/** The rejected option of `earlier` that the draft most likely chooses. From 0.5 on it is worth a warning. */
export function choosesRejected(draft: Draft, earlier: Decision, isInUse: IsInUse) {
  const rejections = rejectionsOf(earlier).slice(0, MOST_REJECTIONS);
  let meeting: Meeting | undefined;
  let best = { option: '', likelihood: 0 };
  for (const option of rejections.flatMap(optionsIn)) {
    const refuses = isRefusal(option);
    const echoes = echoesIn(option, draft).filter(({ term }) => (term.part === 'dismissed') === refuses);
    if (echoes.length === 0) continue;
    meeting ??= meet(draft, earlier, rejections);
    const terms = termsOf(refuses ? option : stanceOf(option).chosen);
    const likelihood = likelihoodOf({ terms, echoes }, meeting, isInUse);
    if (likelihood > best.likelihood) best = { option, likelihood };
  }
  return best;
}

/** The draft has to say the option, and to say it of the same matter: by other shared words, or by a product's name. */
function likelihoodOf(option: Option, meeting: Meeting, isInUse: IsInUse): number {
  const coverage = coverageOf(option, meeting);
  if (coverage === 0) return 0;
  const products = productsIn(option, meeting);
  if (getsRidOf(option, products, meeting)) return 0;

  const { draft, inTitle } = meeting;
  const rest = draft.terms.filter((term) => strengthOf(term, inTitle) > 0 || strengthOf(term, option.echoes) === 0);
  const shared = sum(rest, (term) => (term.part === 'why' ? IN_REASON : 1) * familiarity(term, meeting, IN_REASON));
  const isNamed = products.some((product) => !isInUse(product));
  const saysNothingElse = !rest.some(({ part, weight }) => part === 'title' && weight > WEIGHT.everyday);
  const sameMatter = Math.min(1.5, 0.3 + 0.45 * shared + (isNamed || saysNothingElse ? 0.6 : 0));
  const focus = isNamed ? 1 : 0.75 + 0.6 * familiarShareOfTitle(meeting);
  return coverage * sameMatter * focus * (keepsChoice(option, meeting) ? DESPITE_KEEPING : 1);
}

function familiarity(term: DraftTerm, { inTitle, inReasons }: Meeting, reasonsCount = 1): number {
  return term.weight * Math.max(strengthOf(term, inTitle), reasonsCount * strengthOf(term, inReasons));
}

function familiarShareOfTitle(meeting: Meeting): number {
  const title = meeting.draft.terms.filter(({ part }) => part === 'title');
  return sum(title, (term) => familiarity(term, meeting)) / (sum(title, ({ weight }) => weight) || 1);
}
