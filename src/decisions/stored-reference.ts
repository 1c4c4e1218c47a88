import { ID_PATTERN } from '../log/keys.ts';
import { comparable } from '../text/words.ts';
import type { Decision } from './decision.ts';

const TRAILING_ID = new RegExp(`(?:^|\\()\`?(${ID_PATTERN.source})\`?\\)?$`);
const MEANS_NOTHING = /^(?:none|nothing|n\/a)\.?$/i;

/** Resolves the `Supersedes` values of a log. Ask in file order: one without an id means an earlier entry. */
export class StoredReferences {
  readonly #decisions: Decision[];
  readonly #find: (id: string) => Decision | undefined;
  readonly #earlierTitles: string[] = [];
  readonly #earlierByTitle = new Map<string, Decision[]>();

  constructor(decisions: Decision[], find: (id: string) => Decision | undefined) {
    this.#decisions = decisions;
    this.#find = find;
  }

  /** All that the value could mean, or `undefined` if it is a way to write "nothing". */
  resolve(value: string, position: number): Decision[] | undefined {
    const id = TRAILING_ID.exec(value.slice(-20).toLowerCase())?.[1];
    if (id) {
      const identified = this.#find(id);
      return identified ? [identified] : [];
    }
    if (MEANS_NOTHING.test(value)) return undefined;
    const matches = this.#matchEarlier(comparable(value), position);
    // Of namesakes, the one that nothing has replaced yet.
    const unclaimed = matches.filter(({ claimants }) => claimants.length === 0);
    return unclaimed.length > 0 ? unclaimed : matches;
  }

  #matchEarlier(text: string, position: number): Decision[] {
    for (const decision of this.#decisions.slice(this.#earlierTitles.length, position)) {
      const title = comparable(decision.entry.title);
      this.#earlierTitles.push(title);
      const namesakes = this.#earlierByTitle.get(title);
      if (namesakes) namesakes.push(decision);
      else this.#earlierByTitle.set(title, [decision]);
    }
    const matches = this.#earlierByTitle.get(text) ?? this.#containing(text);
    // People quote a title, or copy its date along.
    const bare = text.replace(/^\d{4}-\d\d-\d\d [—–-] /, '').replace(/^["“'`](.+)["”'`]$/, '$1');
    return matches.length > 0 || bare === text ? matches : (this.#earlierByTitle.get(bare) ?? this.#containing(bare));
  }

  #containing(text: string): Decision[] {
    return this.#earlierTitles.flatMap((title, at) => (title.includes(text) ? (this.#decisions[at] ?? []) : []));
  }
}
