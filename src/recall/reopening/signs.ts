import { WEIGHT } from '../text/common-words.ts';
import { sum } from '../text/sum.ts';
import type { Term } from '../text/terms.ts';
import type { Background } from './background.ts';
import { type DraftTerm, type Echo, echoesIn, standsFor, strengthOf } from './draft.ts';
import type { Meeting } from './meeting.ts';
import { isVendor, productsIn } from './products.ts';
import { announcesChange, announcesUpkeep, isRemoval, removes, takesDataFrom, verbOf } from './title.ts';

export type Signs = ReturnType<typeof signsOf>;

/** What an option has in common with the choice does not tell the two apart, and nor does a vendor's name. */
const SHARED = 0.3;
const NAME = 1.5;
/** An option starts with its gist, and where it ends is often a guess: each word counts less than the one before. */
const FADING = 0.75;
/** A reason mentions many things that it does not choose. */
const IN_REASON = 0.7;

/** The signs for and against a re-opening, each from 0 to 3. */
export function signsOf(meeting: Meeting, { worthOf, isInUse }: Background) {
  const { draft, inOption, inTitle, inReasons } = meeting;
  const title = draft.terms.filter(({ part }) => part === 'title');
  const reason = draft.terms.filter(({ part }) => part !== 'title');
  const said = draft.terms.filter((term) => strengthOf(term, inOption) > strengthOf(term, inTitle));
  const unsaid = draft.terms.filter((term) => !said.includes(term));
  const worthIn = (echoes: readonly Echo[], terms: readonly DraftTerm[]) =>
    Math.min(
      2,
      sum(terms, (term) => worthOf(term) * strengthOf(term, echoes)),
    );
  const products = productsIn(meeting).filter((product) => !isInUse(product));
  // Nobody names a product by chance, whatever else the title is about.
  const namesProduct = products.some(({ part }) => part !== 'why');
  const foreign = namesProduct
    ? []
    : title.filter((term) => strengthOf(term, inTitle) + strengthOf(term, inReasons) === 0);
  const isMatter = (term: DraftTerm) => term.position > 0 && !draft.means.includes(term);
  const coverage = namesProduct ? 1 : coverageOf(meeting);
  return {
    prior: 1,
    coversOption: coverage,
    saysOption: worthIn(inOption, said),
    reasonSaysOption: worthIn(
      inOption,
      said.filter(({ part }) => part === 'why'),
    ),
    optionIsMeans: Number(said.some((term) => draft.means.includes(term))),
    reasonNamesProduct: Number(products.some(({ part }) => part === 'why')),
    titleOnSameMatter: worthIn(inTitle, title),
    reasonNamesOldChoice: worthIn(inTitle, reason),
    dismissesOldChoice: Number(inTitle.some(({ term }) => term.part === 'dismissed' && term.weight > WEIGHT.everyday)),
    announcesChange: announcesChange(draft.title) ? coverage : 0,
    announcesUpkeep: Number(announcesUpkeep(draft.title)),
    saysOnlySharedWords: Number(said.length === 0),
    titleOnOtherMatter: Math.min(2, sum(foreign.filter(isMatter), worthOf)),
    titleHasOtherWords: Math.min(3, sum(foreign, worthOf)),
    sharesNothingElse: Number(!namesProduct && worthIn([...inTitle, ...inReasons], unsaid) < WEIGHT.everyday),
    titleKeepsProduct: Number(titleKeepsProduct(meeting)),
    choiceStays: Number(choiceStays(meeting)),
    getsRidOfOption: Number(getsRidOf(meeting, products)),
  };
}

/** The share of the option that the draft says, from 0 to 1. */
function coverageOf({ optionTerms, inOption, choice }: Meeting): number {
  const weightOf = (term: Term, index: number) => {
    const isShared = isVendor(term) || choice.some(({ stem }) => stem === term.stem);
    return term.weight * FADING ** index * (isShared ? SHARED : term.isName ? NAME : 1);
  };
  const convictionOf = ({ term, strength }: Echo) => strength * (term.part === 'why' ? IN_REASON : 1);
  const said = sum(optionTerms, (term, index) => {
    return weightOf(term, index) * Math.max(0, ...inOption.filter((echo) => standsFor(echo, term)).map(convictionOf));
  });
  return said && said / sum(optionTerms, weightOf);
}

/** "Upgrade PostgreSQL" builds on "Use PostgreSQL". */
function titleKeepsProduct({ choice, optionTerms, inTitle }: Meeting): boolean {
  return choice
    .filter((name) => name.isName && !isVendor(name) && !optionTerms.some(({ stem }) => stem === name.stem))
    .some((name) => inTitle.some((echo) => echo.term.part === 'title' && echo.strength === 1 && standsFor(echo, name)));
}

/** "Storage stays in UTC". */
function choiceStays({ draft, inOption, inTitle }: Meeting): boolean {
  // "Keep" may also mean "store", and then the title goes on to say where.
  const isKept = verbOf(draft.title) === 'keep' && inOption.every(({ term }) => term.part !== 'title');
  const stays = echoesIn(`${draft.reassurances}. ${isKept ? draft.title : ''}`, draft);
  return stays.some(({ term }) => term.weight > WEIGHT.everyday && strengthOf(term, inTitle) === 1);
}

/** Whether the title names the option only to be rid of it, or as where something comes from. */
function getsRidOf({ draft: { title }, optionTerms, inOption }: Meeting, products: readonly Term[]): boolean {
  if (products.some(({ word }) => takesDataFrom(title, word))) return true;
  if (inOption.some(({ term }) => isRemoval(term.word))) return false;
  return inOption.some(({ term }) => term.stem === optionTerms[0]?.stem && removes(title, term.word));
}
