/** The list with some of its items, in the order they had, in front of another or else at the end. */
export function moved<Item extends { id: string }>(
  items: Item[],
  ids: string[],
  before: string | null,
): Item[] {
  const moving = new Set(ids);
  const found = items.findIndex(({ id }) => id === before);
  const place = found < 0 ? items.length : found;
  const stays = ({ id }: Item): boolean => !moving.has(id);
  return [
    ...items.slice(0, place).filter(stays),
    ...items.filter(({ id }) => moving.has(id)),
    ...items.slice(place).filter(stays),
  ];
}
