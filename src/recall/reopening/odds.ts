import type { Signs } from './signs.ts';

/** What each sign adds to the log-odds of a re-opening, as bench/reopen-fit.ts prints them for bench/cases. */
export const WEIGHTS: Signs = {
  prior: -4.3,
  coversOption: 1.7,
  titleSaysOption: 1.7,
  reasonSaysOption: 2.9,
  optionIsMeans: 0.7,
  announcesChange: 2.1,
  titleIsFamiliar: 3.4,
  titleOnSameMatter: 0.3,
  reasonNamesOldChoice: 1.8,
  dismissesOldChoice: 1.6,
  announcesUpkeep: -1.4,
  titleKeepsMeans: -0.7,
  titleKeepsProduct: -1,
  titleOnOtherMatter: -1.1,
  sharesNothingElse: -2.4,
};

/** Above 0, a re-opening is likelier than not. */
export function oddsOf(signs: Signs, weights = WEIGHTS): number {
  let odds = 0;
  for (const name in signs) odds += weights[name as keyof Signs] * signs[name as keyof Signs];
  return odds;
}
