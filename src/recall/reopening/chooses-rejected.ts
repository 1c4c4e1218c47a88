import type { Decision } from '../../decisions/decision.ts';
import { rejectionsOf } from '../passages.ts';
import { WEIGHT } from '../text/common-words.ts';
import { sum } from '../text/sum.ts';
import { termsOf } from '../text/terms.ts';
import { coverageOf } from './coverage.ts';
import { type Draft, type DraftTerm, echoesIn, strengthOf } from './draft.ts';
import { getsRidOf, keepsChoice, type Meeting, meet, type Option, productsIn } from './meeting.ts';
import { optionsIn } from './options.ts';
import { announcesChange, isRefusal, stanceOf } from './stance.ts';

/** What the rest of the log says of the draft's terms. */
export interface Background {
  /** The term's weight, lowered when many decisions use the word. */
  worthOf(term: DraftTerm): number;
  /** Whether a decision in force chose this product for something, so that naming it is no surprise. */
  isInUse(product: DraftTerm): boolean;
}

const MOST_REJECTIONS = 30;
const LEAST_COVERAGE = 0.3;
/** What each sign adds to the log-odds of a re-opening. Rounded from a fit to the cases under bench/cases. */
const ODDS = {
  prior: -3.0,
  coverage: 3,
  rareWord: 2.3,
  titleOnSameMatter: 1.8,
  reasonNamesOldChoice: 2.8,
  reasonOnSameMatter: 1,
  namesProduct: 1.5,
  announcesChange: 1.5,
  titleOnOtherMatter: -1.4,
  keepsChoice: -7,
};

/** The rejected option of `earlier` that the draft most likely chooses. Odds above 0 are worth a warning. */
export function choosesRejected(draft: Draft, earlier: Decision, background: Background) {
  const rejections = rejectionsOf(earlier).slice(0, MOST_REJECTIONS);
  let meeting: Meeting | undefined;
  let best = { option: '', odds: 0 };
  for (const option of rejections.flatMap(optionsIn)) {
    const refuses = isRefusal(option);
    const echoes = echoesIn(option, draft).filter(({ term }) => (term.part === 'dismissed') === refuses);
    if (echoes.length === 0) continue;
    meeting ??= meet(draft, earlier, rejections);
    const terms = termsOf(refuses ? option : stanceOf(option).chosen);
    const odds = oddsOf({ terms, echoes }, meeting, background);
    if (odds > best.odds) best = { option, odds };
  }
  return best;
}

/** The draft has to say the option, and to say it of the same matter: by other shared words, or by a product's name. */
function oddsOf(option: Option, meeting: Meeting, { worthOf, isInUse }: Background): number {
  const coverage = coverageOf(option, meeting);
  if (coverage < LEAST_COVERAGE) return 0;
  const products = productsIn(option, meeting);
  if (getsRidOf(option, products, meeting)) return 0;

  const inTitle = (term: DraftTerm) => strengthOf(term, meeting.inTitle);
  const inReasons = (term: DraftTerm) => (inTitle(term) > 0 ? 0 : strengthOf(term, meeting.inReasons));
  const shared = (terms: DraftTerm[], strength: typeof inTitle) =>
    Math.min(
      2,
      sum(terms, (term) => worthOf(term) * strength(term)),
    );
  const rest = meeting.draft.terms.filter((term) => inTitle(term) > 0 || strengthOf(term, option.echoes) === 0);
  const title = rest.filter(({ part }) => part === 'title');
  const reason = rest.filter(({ part }) => part !== 'title');
  const foreign = sum(title, (term) => (inTitle(term) + inReasons(term) > 0 ? 0 : term.weight));
  const namesProduct = products.some((product) => !isInUse(product));
  const isUnrelated = shared(rest, inTitle) + shared(rest, inReasons) === 0 && foreign > WEIGHT.generic;
  if (isUnrelated && !namesProduct) return 0;
  return (
    ODDS.prior +
    ODDS.coverage * coverage +
    ODDS.rareWord * Math.max(...option.echoes.map(({ term }) => (inTitle(term) > 0 ? 0 : worthOf(term)))) +
    ODDS.titleOnSameMatter * shared(title, inTitle) +
    ODDS.reasonNamesOldChoice * shared(reason, inTitle) +
    ODDS.reasonOnSameMatter * shared(reason, inReasons) +
    ODDS.namesProduct * Number(namesProduct) +
    ODDS.announcesChange * Number(announcesChange(meeting.draft.title)) +
    ODDS.titleOnOtherMatter * Math.min(3, foreign) +
    ODDS.keepsChoice * Number(keepsChoice(option, meeting))
  );
}
