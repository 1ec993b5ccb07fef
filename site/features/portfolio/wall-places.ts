import { layOut, type Size } from '../../ui/masonry.ts';

type Variables = Record<string, string>;

const WALLS = {
  narrow: { columns: 2, width: 100, gap: 2.6 },
  wide: { columns: 3, width: 100, gap: 2 },
};

const short = (value: number): number => Number(value.toFixed(2));

/** The variables that wall.css reads: both layouts at once, so that no script has to choose. */
export function wallPlaces(sizes: readonly Size[]): { wall: Variables; tiles: Variables[] } {
  const wall: Variables = {};
  const tiles = sizes.map((): Variables => ({}));
  for (const [name, shape] of Object.entries(WALLS)) {
    const { places, height } = layOut(sizes, shape);
    wall[`--${name}-height`] = String(short(height));
    wall[`--${name}-width`] = `${short(places[0]?.width ?? 0)}%`;
    for (const [index, { x, y }] of places.entries()) {
      tiles[index] = { ...tiles[index], [`--${name}`]: `${short(y)}% 0 0 ${short(x)}%` };
    }
  }
  return { wall, tiles };
}
