import type { Signs } from './signs.ts';

/** What each sign adds to the log-odds of a re-opening, as bench/reopen-fit.ts prints them for bench/cases. */
export const WEIGHTS: Signs = {
  prior: -1.8,
  coversOption: 1,
  saysOption: 1.3,
  reasonSaysOption: 1.3,
  optionIsMeans: 0.7,
  reasonNamesProduct: 1.1,
  titleOnSameMatter: 1,
  reasonNamesOldChoice: 1.7,
  dismissesOldChoice: 1.7,
  announcesChange: 1.7,
  announcesUpkeep: -1.5,
  saysOnlySharedWords: -1,
  titleOnOtherMatter: -0.6,
  titleHasOtherWords: -0.7,
  sharesNothingElse: -2.4,
  titleKeepsProduct: -1.7,
  choiceStays: -4.8,
  getsRidOfOption: -2.5,
};

/** Above 0, a re-opening is likelier than not. */
export function oddsOf(signs: Signs, weights = WEIGHTS): number {
  let odds = 0;
  for (const name in signs) odds += weights[name as keyof Signs] * signs[name as keyof Signs];
  return odds;
}
