/** A start and all that `step` leads to from it, nearest first. A loop, since chains can outgrow the call stack. */
export function reachable<Item>(start: Item, step: (from: Item) => readonly Item[]): Set<Item> {
  const found = new Set([start]);
  for (const item of found) for (const next of step(item)) found.add(next);
  return found;
}
