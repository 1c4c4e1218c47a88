import type { Decision } from '../decisions/decision.ts';

/** Names each decision by its id. Where a copied entry repeats an id, the later ones get `-2`, `-3` and so on. */
export function anchorsOf(decisions: readonly Decision[]): (decision: Decision) => string {
  const counts = new Map<string, number>();
  const repeats = new Map<Decision, string>();
  for (const decision of decisions) {
    const count = (counts.get(decision.id) ?? 0) + 1;
    counts.set(decision.id, count);
    if (count > 1) repeats.set(decision, `${decision.id}-${count}`);
  }
  return (decision) => repeats.get(decision) ?? decision.id;
}
