import { idNumber, WHOLE_ID } from '../log/keys.ts';
import type { Decision } from './decision.ts';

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
    if (this.#indexed < this.#decisions.length) this.#decisions.slice(this.#indexed).forEach(this.#enter);
    this.#indexed = this.#decisions.length;
    return WHOLE_ID.test(id) ? this.#written.get(idNumber(id, 0)) : undefined;
  }

  readonly #enter = (decision: Decision): void => {
    const key = decision.entry.writtenIdNumber;
    if (key === undefined) this.#withoutId.push(decision);
    else if (!this.#written.has(key)) this.#written.set(key, decision);
  };

  /** Ask `written` first. */
  derived(id: string): Decision | undefined {
    for (const decision of this.#withoutId.splice(0)) {
      if (!this.#derived.has(decision.id)) this.#derived.set(decision.id, decision);
    }
    return this.#derived.get(id);
  }
}
