import type { Entry } from '../log/entry.ts';
import { amendedFields, type Change, compareByTime, readChange } from './change.ts';
import { Decision, reachable } from './decision.ts';
import { indexById } from './id-index.ts';
import { parseStatus } from './status.ts';
import { StoredReferences } from './stored-reference.ts';

export interface Folded {
  /** In file order. */
  decisions: Decision[];
  /** In the order in which they apply. */
  changes: Change[];
  /** `Supersedes` values that match no decision or several. They retire nothing. */
  unresolved: { decision: Decision; matches: Decision[] }[];
  /** Links that were left out because they would close a cycle. */
  cycles: Link[];
  find(id: string): Decision | undefined;
}

interface Link {
  old: Decision;
  successor: Decision;
  /** The entry that makes the link. */
  entry: Entry;
  time: number;
}

/** What an entry was recorded with can be filled in or waived, never amended. */
const FIXED_FOR_GOOD = ['Task', 'Head', 'Id', 'Recorded', 'Supersedes', 'Status', 'Source', 'Change'];

/** Turns entries into decisions. Nothing else works out a status, and the order of a merge cannot change the result. */
export function fold(entries: readonly Entry[]): Folded {
  const { decisions, changes } = sortOut(entries);
  const folded: Folded = { decisions, changes, unresolved: [], cycles: [], find: indexById(decisions) };
  const state = new Transitions(folded);
  for (const link of readLinks(folded).sort(compareByTime)) state.link(link);
  for (const change of changes.sort(compareByTime)) change.skipped = state.apply(change);
  return folded;
}

function sortOut(entries: readonly Entry[]): Pick<Folded, 'decisions' | 'changes'> {
  const decisions: Decision[] = [];
  const changes: Change[] = [];
  const confirmed = new Set<string>();
  for (const entry of entries) {
    const change = entry.value('Change');
    if (change !== undefined) {
      changes.push(readChange(entry, change));
      continue;
    }
    if (entry.value('Confirmed-By') !== undefined) {
      // Two branches that accept one candidate have made one decision.
      const identity = entry.id + entry.title;
      if (confirmed.has(identity)) continue;
      confirmed.add(identity);
    }
    decisions.push(new Decision(entry, parseStatus(entry.value('Status'))));
  }
  return { decisions, changes };
}

function readLinks({ decisions, find, unresolved }: Folded): Link[] {
  const references = new StoredReferences(decisions, find);
  const links: Link[] = [];
  for (let position = 0; position < decisions.length; position++) {
    const decision = decisions[position] as Decision;
    const { entry } = decision;
    const value = entry.value('Supersedes');
    const matches = value === undefined ? undefined : references.resolve(value, position);
    if (!matches) continue;
    const old = matches.length === 1 ? matches[0] : undefined;
    if (!old) {
      unresolved.push({ decision, matches });
      continue;
    }
    decision.supersedes = old;
    old.claimants = extended(old.claimants, decision);
    links.push({ old, successor: decision, entry, time: entry.stamp.time ?? Number.MAX_SAFE_INTEGER });
  }
  return links;
}

class Transitions {
  readonly #folded: Folded;
  /** Proposals not accepted so far, with the links that wait for that. */
  readonly #waiting = new Map<Decision, Link[]>();
  readonly #supersededAt = new Map<Decision, number>();

  constructor(folded: Folded) {
    this.#folded = folded;
    for (const decision of folded.decisions) {
      if (decision.status === 'proposed' || decision.status === 'unknown') this.#waiting.set(decision, []);
    }
  }

  link(link: Link): void {
    const { old, successor } = link;
    if (this.#waiting.get(successor)?.push(link) || old.status === 'deprecated' || old.successors.includes(successor))
      return;
    const couldLoop = old === successor || (old.predecessors.length > 0 && successor.successors.length > 0);
    if (couldLoop && reachable(successor, (from) => from.successors).has(old))
      return void this.#folded.cycles.push(link);
    if (old.successors.length === 0) this.#supersededAt.set(old, link.time);
    old.status = 'superseded';
    old.successors = extended(old.successors, successor);
    successor.predecessors = extended(successor.predecessors, old);
  }

  /** Applies a change, or says why it cannot apply. */
  apply(change: Change): string | undefined {
    const { verb, targetId = '', successorId = '', entry, time } = change;
    const target = this.#folded.find(targetId);
    if (target) target.changes = extended(target.changes, change);
    if (!verb || verb === 'waive' || verb === 'dismiss') return undefined;
    if (!target) return `no decision has the id ${targetId}`;
    if (verb === 'amend') return void amend(target, change);
    if (verb === 'accept') return this.#accept(target, time);
    if (verb === 'deprecate') {
      if (target.status === 'superseded') return `${targetId} is already superseded`;
      target.status = 'deprecated';
      return undefined;
    }
    const successor = this.#folded.find(successorId);
    if (!successor) return `no decision has the id ${successorId}`;
    if (target.status === 'deprecated') return `${targetId} is already deprecated`;
    return void this.link({ old: target, successor, entry, time });
  }

  #accept(target: Decision, time: number): string | undefined {
    const links = this.#waiting.get(target);
    if (!links) return undefined;
    // Decisions are read before changes, so a later successor may already have retired what was then accepted.
    const wasOpen = target.status === 'proposed' || time < (this.#supersededAt.get(target) ?? 0);
    if (!wasOpen) return `${target.id} is already ${target.status}`;
    if (target.status === 'proposed') target.status = 'accepted';
    this.#waiting.delete(target);
    for (const link of links) this.link({ ...link, time });
    return undefined;
  }
}

function amend(target: Decision, change: Change): void {
  target.amended ??= new Map();
  for (const [key, values] of amendedFields(change)) {
    if (!FIXED_FOR_GOOD.includes(key)) target.amended.set(key, values);
  }
}

/** Decisions share one frozen empty list until they have something to hold. */
function extended<Item>(list: readonly Item[], item: Item): Item[] {
  if (list.length === 0) return [item];
  (list as Item[]).push(item);
  return list as Item[];
}
