import { repeat, type Canvas, type Point } from './canvas.ts';

/** A burst of needles round a bud. */
export function tuft(c: Canvas, [x, y]: Point, size: number, colour: string, count = 46): void {
  const needles = repeat(count, () => {
    const angle = c.between(0, Math.PI * 2);
    const length = size * c.between(0.55, 1);
    const [dx, dy] = [Math.cos(angle) * length, Math.sin(angle) * length];
    return `M${x} ${y}q${dx * 0.55} ${dy * 0.55 - size * 0.14} ${dx} ${dy}`;
  });
  c.stroke(needles.join(''), colour, Math.min(1.1, size / 17));
}

/** A longleaf pine: a tall bare trunk, a few crooked limbs, and needles in round tufts. */
export function pine(c: Canvas, [x, y]: Point, height: number, colour: string): void {
  const sway = c.noise(0.6, 2);
  const lean = c.between(-0.035, 0.035);
  const along = (t: number): Point => [x + (lean * t + sway(t) * 0.007) * height, y - t * height];
  c.taper(
    repeat(14, (t) => [...along(t), height * (0.018 - t * 0.014)]),
    colour,
  );
  repeat(15, (t, index) => {
    const [fromX, fromY] = along(0.62 + t * 0.38 - c.between(0, 0.03));
    const reach = (index % 2 ? 1 : -1) * height * c.between(0.06, 0.19) * (1 - t * t * 0.75);
    const joints = repeat(5, (s): [number, number, number] => [
      fromX + reach * s,
      fromY - Math.abs(reach) * (s * s * 0.34 + s * (t - 0.3) * 0.4 + s * c.between(-0.09, 0.09)),
      height * (0.0055 - s * 0.004),
    ]);
    c.taper(joints, colour);
    for (const [limbX, limbY] of joints.slice(2)) {
      repeat(3, () => {
        const dx = c.between(-0.03, 0.03) * height;
        const dy = c.between(-0.034, 0.004) * height;
        c.stroke(`M${limbX} ${limbY}q${dx} 0 ${dx} ${dy}`, colour, height * 0.0013);
        tuft(c, [limbX + dx, limbY + dy], height * 0.019, colour);
      });
    }
  });
}

/** A bald cypress: a flared foot, flat boughs, and Spanish moss. */
export function cypress(c: Canvas, [x, y]: Point, height: number, colour: string): void {
  c.placed([x, y], height / 100, () => {
    c.fill('M-7 0Q-2.2-3-1.7-20L-.4-96H.4L1.7-20Q2.2-3 7 0Z', colour);
    repeat(13, (t, index) => {
      const level = -44 - t * 50;
      const reach = (index % 2 ? 1 : -1) * c.between(11, 27) * (1 - t * 0.5);
      c.stroke(`M0 ${level + 4}Q${reach * 0.4} ${level} ${reach} ${level - 1}`, colour, 0.45);
      repeat(330, (_, leaf) => {
        const leafX = reach * c.between(0.2, 1.12);
        const leafY = level - 1.2 + c.between(-1, 1) * c.between(0, 3.4) + Math.sin(leafX) * 0.6;
        c.disc([leafX, leafY], c.between(0.15, 0.55), colour, 0.9, 0.6);
        if (leaf % 8) return;
        c.stroke(`M${leafX} ${level}v${c.between(1, 3.3) ** 2}`, colour, 0.18, 0.5);
      });
    });
  });
}

/** Blades that stand on a line and bend with the wind. */
export function grass(
  c: Canvas,
  line: (x: number) => number,
  { count, height, depth = 0 }: { count: number; height: number; depth?: number },
  colours: string[],
): void {
  const clumps = c.noise(height * 1.4, 2);
  repeat(count, (t, index) => {
    const x = c.between(-20, c.width + 20);
    const tall = height * c.between(0.3, 1) * (0.8 + clumps(x) * 0.4) * (depth ? 0.5 + t : 1);
    const bend = tall * c.between(-0.35, 0.65);
    const thick = 0.5 + tall / 90;
    const blade = `M${x} ${line(x) + 3 + t * depth}q${bend * 0.15} ${-tall * 0.7} ${bend} ${-tall}q${-bend * 0.85 + thick} ${tall * 0.3} ${-bend + thick} ${tall}`;
    c.fill(blade, colours[index % colours.length] ?? 'none');
  });
}

/** One stalk of sea oats, nodding under its seeds. */
export function seaOat(c: Canvas, [x, y]: Point, height: number, colour: string): void {
  const nod = height * c.between(0.1, 0.34);
  const along = (t: number): Point => [
    x + nod * (t ** 5 * 0.75 + t * 0.25),
    y - height * (t * 1.16 - t ** 7 * 0.2),
  ];
  c.taper(
    repeat(26, (t) => [...along(t), height * (0.0055 - t * 0.004)]),
    colour,
  );
  repeat(44, (t) => {
    const [seedX, seedY] = along(0.78 + t * 0.22);
    const turn = -70 + t * 120 + c.between(-48, 48);
    c.group(`transform="translate(${seedX} ${seedY}) rotate(${turn})"`, () =>
      c.disc([height * c.between(0.012, 0.026), 0], height * 0.014, colour, 0.92, 0.3),
    );
  });
}
