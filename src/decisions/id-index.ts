import { ID_PATTERN, idNumber } from '../log/keys.ts';
import type { Decision } from './decision.ts';

const WHOLE_ID = new RegExp(`^${ID_PATTERN.source}$`);

/** Looks up the decisions of a growing list by id; of a repeated id the first counts. It indexes only when asked. */
export class IdIndex {
  readonly #decisions: readonly Decision[];
  // Keyed by number: making and hashing a string for each of many entries would be most of the fold's time.
  readonly #written = new Map<number, Decision>();
  readonly #derived = new Map<string, Decision>();
  readonly #withoutId: Decision[] = [];
  #indexed = 0;

  constructor(decisions: readonly Decision[]) {
    this.#decisions = decisions;
  }

  written(id: string): Decision | undefined {
    const decisions = this.#decisions;
    const written = this.#written;
    for (let at = this.#indexed; at < decisions.length; at++) {
      const decision = decisions[at] as Decision;
      const key = decision.entry.writtenIdNumber;
      if (key === undefined) this.#withoutId.push(decision);
      else if (!written.has(key)) written.set(key, decision);
    }
    this.#indexed = decisions.length;
    return WHOLE_ID.test(id) ? written.get(idNumber(id, 0)) : undefined;
  }

  /** Ask `written` first. */
  derived(id: string): Decision | undefined {
    for (const decision of this.#withoutId.splice(0)) {
      if (!this.#derived.has(decision.id)) this.#derived.set(decision.id, decision);
    }
    return this.#derived.get(id);
  }
}
