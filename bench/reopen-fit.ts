// Usage: tsx bench/reopen-fit.ts FOLDER…
// Prints the weights for src/recall/reopening/odds.ts, and how each folder fares under weights fitted to the others.
import { backgroundOf } from '../src/recall/reopening/background.ts';
import { readDraft } from '../src/recall/reopening/draft.ts';
import { meet } from '../src/recall/reopening/meeting.ts';
import { oddsOf, WEIGHTS } from '../src/recall/reopening/odds.ts';
import { type Signs, signsOf } from '../src/recall/reopening/signs.ts';
import { share } from './labelled.ts';
import { readProject } from './reopen-cases.ts';

const NAMES = Object.keys(WEIGHTS) as (keyof Signs)[];
const STEPS = 1500;
const STEP_SIZE = 0.004;
const SHRINKAGE = 0.3;

const folders = process.argv.slice(2);
if (folders.length < 2) throw new Error('usage: tsx bench/reopen-fit.ts FOLDER FOLDER…');
const examples = folders.flatMap(examplesIn);
const judged = folders.flatMap((left) => {
  const weights = fit(examples.filter(({ folder }) => folder !== left));
  return examples
    .filter(({ folder }) => folder === left)
    .map(({ reopens, options }) => ({ reopens, warns: options.some((signs) => oddsOf(signs, weights) > 0) }));
});
const warned = (kind: boolean) =>
  share(
    judged.filter(({ reopens }) => reopens === kind),
    ({ warns }) => warns,
  );
const weights = fit(examples);
console.log(Object.fromEntries(NAMES.map((name) => [name, Number(weights[name].toFixed(1))])));
console.log(`each folder left out in turn: ${warned(true)} caught, ${warned(false)} false alarms`);

/** A re-opening keeps the options of the decision that it re-opens; any other case keeps all that it meets. */
function examplesIn(folder: string) {
  const { decisions, cases } = readProject(folder);
  return cases.map(({ title, why, reopens }) => {
    const draft = readDraft(title, why);
    const background = backgroundOf(draft, decisions, () => true);
    const options = background.opponents
      .filter((decision) => reopens === null || decision.title === reopens)
      .flatMap((decision) => meet(draft, decision))
      .map((meeting) => signsOf(meeting, background));
    return { folder, reopens: reopens !== null, options };
  });
}

/** Logistic regression. Labels name no option, so a re-opening is taken to choose its likeliest one. */
function fit(training: typeof examples): Signs {
  const weights = Object.fromEntries(NAMES.map((name) => [name, 0])) as Signs;
  for (let step = 0; step < STEPS; step += 1) {
    const slope = Object.fromEntries(NAMES.map((name) => [name, SHRINKAGE * weights[name]])) as Signs;
    for (const { reopens, options } of training) {
      const rated = options.map((signs) => ({ signs, odds: oddsOf(signs, weights) }));
      for (const { signs, odds } of reopens ? rated.sort((a, b) => b.odds - a.odds).slice(0, 1) : rated) {
        const error = 1 / (1 + Math.exp(-odds)) - Number(reopens);
        for (const name of NAMES) slope[name] += error * signs[name];
      }
    }
    for (const name of NAMES) weights[name] -= STEP_SIZE * slope[name];
  }
  return weights;
}
