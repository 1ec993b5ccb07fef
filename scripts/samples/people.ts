import { rounded, type Canvas, type Point } from './canvas.ts';

// A figure is 100 units tall and stands at 0,0. Points are written as "x,y x,y …".
const pointsOf = (text: string): Point[] =>
  text.split(' ').map((pair) => pair.split(',').map(Number) as Point);

/** Elbow and hand of a right arm. The left is its mirror. */
const ARMS = {
  down: '11.5,-64 12,-49',
  out: '14,-65 22,-52',
  hip: '17,-67 7,-59',
  hat: '18,-83 9,-95',
  raised: '17,-92 23,-107',
  round: '15,-69 23,-66',
};

export interface Pose {
  dress?: boolean;
  hat?: boolean;
  left?: keyof typeof ARMS;
  right?: keyof typeof ARMS;
}

function limb(c: Canvas, joints: string, thickness: number[], colour: string): void {
  c.taper(
    pointsOf(joints).map(([x, y], at) => [x, y, thickness[at] ?? 1]),
    colour,
  );
}

function shape(c: Canvas, points: string, colour: string): void {
  c.fill(rounded(pointsOf(points)), colour);
}

function inDress(c: Canvas, colour: string): void {
  shape(c, '0,-101 -6,-99 -6.5,-90 -10,-83 -15,-77 -8,-77.5 -2,-82 4,-87 5.5,-97', colour);
  shape(
    c,
    '-2,-85 -9.5,-82 -7.5,-72 -4.5,-63 -9.5,-54 -14,-38 -22,-24 -32,-16 -22,-14 -16,-9 -7,-12 2,-9 11,-12 11,-12 9.5,-32 9.5,-52 4.5,-63 7.5,-72 9.5,-82 2,-85',
    colour,
  );
  limb(c, '-3,-20 -4.5,-3 -2,-0.5', [4.6, 2.4, 2.2], colour);
  limb(c, '4,-20 4,-3 7.5,-0.5', [4.6, 2.4, 2], colour);
}

function inTrousers(c: Canvas, colour: string): void {
  shape(c, '-5,-93 -5.5,-100 1,-101.5 6,-98.5 4,-93', colour);
  shape(
    c,
    '-2,-86 -11.5,-82.5 -10,-72 -8,-60 -9.5,-48 9.5,-48 8,-60 10,-72 11.5,-82.5 2,-86',
    colour,
  );
  limb(c, '-4.2,-52 -5.2,-27 -7,-3 -9,-1', [9.4, 6.4, 4.4, 3.2], colour);
  limb(c, '4.2,-52 5.8,-27 5.5,-3 9.5,-1', [9.4, 6.4, 4.4, 2.8], colour);
}

export function person(c: Canvas, at: Point, height: number, colour: string, pose: Pose): void {
  const { dress, hat, left = 'down', right = 'down' } = pose;
  c.placed(at, height / 100, () => {
    c.disc([0.4, -93.6], 4.6, colour, 1, 1.32);
    limb(c, '0,-90 0,-83', [4, 4.8], colour);
    (dress ? inDress : inTrousers)(c, colour);
    if (hat) {
      shape(c, '-14,-93 -5,-98 -5,-103 4,-104 5.5,-99 14,-98.5 3,-94.5', colour);
    }
    const thickness = dress ? [4.2, 3.2, 2.2] : [5.8, 4.4, 2.9];
    for (const [side, arm] of [
      [-1, left],
      [1, right],
    ] as const) {
      c.placed([0, 0], side, () =>
        limb(c, `${dress ? 7 : 8.5},-79.5 ${ARMS[arm]}`, thickness, colour),
      );
    }
  });
}

/** Two people hand in hand, or with their hands joined overhead in a dance. */
export function couple(
  c: Canvas,
  [x, y]: Point,
  height: number,
  colour: string,
  hands: 'out' | 'raised' = 'out',
): void {
  person(c, [x - height * 0.21, y], height * 0.95, colour, {
    dress: true,
    right: hands,
    left: hands === 'raised' ? 'out' : 'down',
  });
  person(c, [x + height * 0.215, y], height, colour, { left: hands });
}
