import type { Decision } from './decision.ts';

/** Looks decisions up by id; of a repeated id the first counts. Ids are derived only when a written one is not it. */
export function indexById(decisions: readonly Decision[]): (id: string) => Decision | undefined {
  let written: Map<string | undefined, Decision> | undefined;
  let derived: Map<string | undefined, Decision> | undefined;
  const index = (idOf: (decision: Decision) => string | undefined) => {
    const byId = new Map<string | undefined, Decision>();
    for (let at = decisions.length - 1; at >= 0; at--) {
      const decision = decisions[at] as Decision;
      byId.set(idOf(decision), decision);
    }
    return byId;
  };
  return (id) => {
    written ??= index(({ entry }) => entry.writtenId);
    const found = written.get(id);
    if (found || !written.has(undefined)) return found;
    derived ??= index(({ entry }) => (entry.writtenId ? undefined : entry.id));
    return derived.get(id);
  };
}
