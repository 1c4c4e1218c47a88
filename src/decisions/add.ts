import { Failure } from '../failure.ts';
import { valuesOf } from '../log/keys.ts';
import { assertTitle } from '../log/limits.ts';
import { toRaw } from '../log/source.ts';
import { encodeValue } from '../log/value.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { type Decision, label, standingSuccessors } from './decision.ts';
import type { Draft } from './draft.ts';
import { assertReason, type Facts, toFields } from './facts.ts';
import { matchReference, resolveOne } from './reference.ts';
import { writeEntries } from './write.ts';

export interface AddRequest extends Facts {
  title: string;
  proposed?: boolean;
  /** A reference. So are the `related_decision_ids`. */
  supersedes?: string;
}

export interface Added {
  decision: Decision;
  /** False for a retry, which is answered with the decision that it made the first time. */
  isNew: boolean;
  /** All the decisions of the log, this one among them. */
  decisions: readonly Decision[];
}

export function addDecision(workspace: Workspace, request: AddRequest): Added {
  assertTitle(request.title);
  assertReason(request.why);
  const { result, count, reread } = writeEntries(workspace, (draft) => ({
    id: planDecision(draft, request),
    decisions: draft.ledger.decisions,
  }));
  return { decision: reread(result.id), isNew: count > 0, decisions: result.decisions };
}

function planDecision(draft: Draft, request: AddRequest): string {
  const { decisions } = draft.ledger;
  // Spares decoding every title, for the usual new one.
  const isKnown = draft.ledger.log.source.raw.includes(toRaw(encodeValue(request.title)));
  const earlier = isKnown && decisions.find((each) => each.title === request.title && isRetry(draft, each, request));
  if (earlier) return earlier.id;
  return draft.record({
    ...withRelatedIds(decisions, request),
    status: request.proposed ? 'proposed' : 'accepted',
    supersedes: request.supersedes === undefined ? undefined : resolveSuperseded(decisions, request.supersedes),
  });
}

/** Turns the references to related decisions into ids; each must exist. */
export function withRelatedIds<Given extends Facts>(decisions: readonly Decision[], facts: Given): Given {
  const ids = facts.related_decision_ids?.map((reference) => reference && resolveOne(decisions, reference).id);
  return { ...facts, related_decision_ids: ids };
}

function isRetry({ ledger, origin }: Draft, decision: Decision, request: AddRequest): boolean {
  if (decision.isRetired || !decision.countsForGate || decision.value('Task') !== origin.task) return false;
  if (request.proposed ? decision.entry.value('Status') !== 'proposed' : !decision.isInForce) return false;
  // The reference was made before the decision existed, and may match its title too.
  const others = ledger.decisions.filter((other) => other !== decision);
  const { supersedes } = request;
  if (supersedes !== undefined && !matchReference(others, supersedes).some((old) => old === decision.supersedes)) {
    return false;
  }
  const given = toFields(withRelatedIds(others, request));
  return given.every(({ key }) => valuesOf(given, key).join('\0') === decision.values(key).join('\0'));
}

/** Whatever is wrong with the reference, it is a bad argument: gate scripts written for majordomus expect that. */
function resolveSuperseded(decisions: readonly Decision[], reference: string): Decision {
  let old: Decision;
  try {
    old = resolveOne(decisions, reference);
  } catch (error) {
    throw error instanceof Failure ? new Failure('usage', `--supersedes: ${error.message}`, error.hints) : error;
  }
  if (!old.isRetired) return old;
  const [successor] = old.successors;
  const [standing] = standingSuccessors(old);
  const state = successor ? `superseded by ${label(successor)}` : old.status;
  throw new Failure('usage', `--supersedes: ${label(old)} is already ${state}`, [
    standing ? `to replace ${label(standing)}: --supersedes ${standing.id}` : 'record it without --supersedes',
  ]);
}
