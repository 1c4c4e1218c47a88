import type { Signs } from './signs.ts';

/** What each sign adds to the log-odds of a re-opening, as bench/reopen-fit.ts prints them for bench/cases. */
export const WEIGHTS: Signs = {
  prior: -4.8,
  coversOption: 2,
  titleSaysOption: 1.7,
  reasonSaysOption: 3,
  optionIsMeans: 0.8,
  announcesChange: 2.1,
  titleIsFamiliar: 3.5,
  titleOnSameMatter: 0.5,
  reasonNamesOldChoice: 1.9,
  dismissesOldChoice: 0.8,
  announcesUpkeep: -1.4,
  titleKeepsMeans: -0.9,
  titleKeepsProduct: -0.9,
  titleOnOtherMatter: -1,
  sharesNothingElse: -2.2,
};

/** Above 0, a re-opening is likelier than not. */
export function oddsOf(signs: Signs, weights = WEIGHTS): number {
  let odds = 0;
  for (const name in signs) odds += weights[name as keyof Signs] * signs[name as keyof Signs];
  return odds;
}
