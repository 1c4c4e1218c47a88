interface Targets {
  search: HTMLInputElement;
  list: HTMLElement;
  rowsInSight(): number;
  move(rows: number): void;
  open(): void;
  /** Returns to the list. */
  close(): void;
}

/** `/` searches and j and k move from anywhere; the other keys depend on what has the focus. */
export function bindKeys({ search, list, rowsInSight, move, open, close }: Targets): void {
  const [down, up] = [() => move(1), () => move(-1)];
  const startSearch = () => {
    search.focus();
    search.select();
  };
  const anywhere = { '/': startSearch, j: down, k: up, Escape: close };
  const inList = {
    ...anywhere,
    ArrowDown: down,
    ArrowUp: up,
    PageDown: () => move(rowsInSight()),
    PageUp: () => move(-rowsInSight()),
    Home: () => move(Number.NEGATIVE_INFINITY),
    End: () => move(Number.POSITIVE_INFINITY),
    Enter: open,
  };
  const actionsFor = (target: Element): Record<string, () => void> => {
    if (target === search) return { ArrowDown: close, Enter: close };
    if (target.matches('input, select')) return {};
    return list.contains(target) || target === document.body ? inList : anywhere;
  };
  document.addEventListener('keydown', (event) => {
    const action = actionsFor(event.target as Element)[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    event.preventDefault();
    action();
  });
}
