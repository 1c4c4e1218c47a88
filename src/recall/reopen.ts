import type { Decision } from '../decisions/decision.ts';
import { type Background, choosesRejected } from './reopening/chooses-rejected.ts';
import { echoesIn, readDraft, strengthOf } from './reopening/draft.ts';
import { createGlance } from './reopening/glance.ts';
import { repeats } from './reopening/repeats.ts';
import { cluesOf, shortlist, survey, worthOf } from './survey.ts';

/** An earlier decision in force that a new one goes against, or says again. */
export interface Reopening {
  readonly decision: Decision;
  /** The rejected option that the new decision chooses; `undefined` when it repeats the earlier one. */
  readonly option: string | undefined;
}

/** A recorded decision, or a candidate, will do. */
export interface Newcomer {
  readonly id?: string;
  readonly title: string;
  readonly why?: string | undefined;
  readonly supersedes?: { readonly id: string } | undefined;
}

const READ_CLOSELY = 6;
const MOST_WARNINGS = 3;

/** What `newcomer` re-opens or repeats among `decisions`, the likeliest first; never itself, nor what it supersedes. */
export function findReopenings(decisions: readonly Decision[], newcomer: Newcomer): Reopening[] {
  if (decisions.length === 0) return [];
  const draft = readDraft(newcomer.title, newcomer.why ?? '');
  const ignored = [newcomer.id, newcomer.supersedes?.id];
  const sightings = survey(decisions, createGlance(draft)).filter(
    ({ decision }) => decision.isInForce && !ignored.includes(decision.id),
  );
  const clues = cluesOf(draft.terms, sightings, decisions.length);
  const background: Background = {
    worthOf: (term) => clues[draft.terms.indexOf(term)]?.value ?? 0,
    isInUse: (term) =>
      sightings.some(
        ({ title, decision }) =>
          title & (1 << draft.terms.indexOf(term)) && strengthOf(term, echoesIn(decision.title, draft)) === 1,
      ),
  };
  const ownTitle = draft.terms.reduce((bits, { part }, index) => (part === 'why' ? bits : bits | (1 << index)), 0);

  const reopened = shortlist(sightings, READ_CLOSELY, (seen) => {
    const { title, body } = seen;
    return body && worthOf(body | title, seen, clues) + worthOf(body & ownTitle, seen, clues);
  })
    .map((decision) => ({ decision, ...choosesRejected(draft, decision, background) }))
    .filter(({ odds }) => odds > 0)
    .sort((left, right) => right.odds - left.odds);
  const repeated = shortlist(sightings, READ_CLOSELY, (seen) => {
    return worthOf(seen.title & ownTitle, seen, clues) / (1 + seen.decision.title.length / 1000);
  }).filter((decision) => repeats(draft, decision));
  return [
    ...reopened
      .filter(({ decision }) => !repeated.includes(decision))
      .map(({ decision, option }) => ({ decision, option })),
    ...repeated.map((decision) => ({ decision, option: undefined })),
  ].slice(0, MOST_WARNINGS);
}
