export interface Ordered {
  id: string;
  order: number | null;
}

/**
 * The new `order` of each item that has to change, for one item to move to a position. That is
 * usually the moved item alone, which matters because each change calls the site's webhook.
 */
export function reorder(items: Ordered[], from: number, to: number): Map<string, number> {
  const moved = items[from];
  if (!moved || !items[to] || from === to) return new Map();

  const others = items.toSpliced(from, 1);
  if (others.every(({ order }) => order !== null)) {
    const above = others[to - 1]?.order ?? Number(others[0]?.order) - 2;
    const below = others[to]?.order ?? above + 2;
    const between = (above + below) / 2;
    if (above < between && between < below) return new Map([[moved.id, between]]);
  }
  return new Map(others.toSpliced(to, 0, moved).map(({ id }, index) => [id, index + 1]));
}
