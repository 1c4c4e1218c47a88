/** In a sorted list, how many leading items satisfy `isBefore`. */
export function countUpTo<Item>(items: readonly Item[], isBefore: (item: Item) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isBefore(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** By code unit: the same order in every locale, and `localeCompare` is slow to start. */
export function compareText(left: string, right: string): number {
  return left < right ? -1 : Number(left > right);
}
