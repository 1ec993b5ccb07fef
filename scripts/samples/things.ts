import { mix, outline, repeat, rounded, type Canvas, type Point } from './canvas.ts';
import { glow, lamp } from './light.ts';

/** A banded light like the one on Bodie Island. */
export function lighthouse(c: Canvas, at: Point, height: number, dark: string, pale: string): void {
  c.placed(at, height / 100, () => {
    const half = (y: number): number => 7.4 + y * 0.042;
    repeat(5, (_, band) => {
      const [low, high] = [-band * 17, -(band + 1) * 17];
      const colour = band % 2 ? dark : pale;
      const shading = [
        mix(colour, dark, 0.75),
        mix(colour, dark, 0.45),
        colour,
        mix(colour, '#ffc9a0', 0.4),
      ];
      const wall = `M${-half(low)} ${low}L${-half(high)} ${high}H${half(high)}L${half(low)} ${low}Z`;
      c.fill(wall, c.gradient([-6, 0], [6, 0], shading));
      c.fill(`M1 ${high + 7}h1v2.200h-1Z`, dark);
    });
    c.fill(
      'M-3.8-83-5.8-86.500H5.800L3.8-83ZM-3-86v-4.500h6v4.500ZM-3.3-95.500Q-2-98.4 0-98.800Q2-98.4 3.3-95.500Z',
      dark,
    );
    c.fill('M-2.6-90.500v-5h5.200v5Z', '#ffe2a2');
    const rails = repeat(9, (t) => `M${-5.6 + t * 11.2} -86.5v-2.4`).join('');
    c.stroke(
      `${rails}M-5.6-88.900H5.600M0-98v-2.500M-2.6-90v-6M2.6-90v-6M-.9-90v-6M.9-90v-6`,
      dark,
      0.22,
    );
    glow(c, [0, -93], 26, '#ffd58a', 0.85);
    c.fill('M-34 0v-8l5-5h3v-2.500h1.400v2.500H-15l5 5v8Z', dark);
    for (const x of [-29, -23, -17]) c.fill(`M${x} -6.500h1.500v2.600h-1.500Z`, '#ffcf85');
  });
}

/** A fishing pier that runs from the left edge out to a point on the horizon. */
export function pier(c: Canvas, [endX, level]: Point, colour: string): void {
  const section = (t: number): [x: number, size: number] => {
    const size = 1 / (1 + t * 6);
    return [endX - (endX + 60) * ((size - 1 / 7) / (6 / 7)), size];
  };
  const run = (up: number): Point[] =>
    [0, 1].map(section).map(([x, size]) => [x, level - up * size]);
  c.fill(outline([...run(250), ...run(226).reverse()]), colour);
  for (const up of [268, 286]) c.fill(outline([...run(up), ...run(up + 4).reverse()]), colour);
  repeat(34, (t, index) => {
    const [x, size] = section(t);
    c.placed([x, level], size, () => {
      c.stroke('M-34 0-22-230M40 0 28-230', colour, 12);
      c.stroke('M-30-70 30-200M36-70-24-200M0-250v-38', colour, 4.5);
      if (index % 3 !== 1) return;
      c.stroke('M0-250v-130', colour, 4);
      lamp(c, [0, -384], 6);
    });
  });
}

export function barn(c: Canvas, at: Point, height: number, colour: string): void {
  c.placed(at, height / 100, () => {
    c.fill('M-50 0v-58l14-26L0-100l36 16 14 26v14l48 14V0Z', colour);
    c.stroke('M-55-52-37-85 0-101l37 16 17 32M50-45l54 15', mix(colour, '#000000', 0.3), 2.4);
    c.stroke(repeat(24, (t) => `M${-47 + t * 94} 0v-58`).join(''), '#000000', 0.4, 0.2);
    c.fill('M-13 0v-36h26V0ZM-5-62v-13H5v13Z', '#ffd08a');
    c.stroke('M0 0v-36M0-62v-13M-5-68.500H5', colour, 1);
    glow(c, [0, -16], 70, '#ffb554', 0.55);
  });
}

/** A string of bulbs that sags between two points. */
export function festoon(c: Canvas, [x, y]: Point, [toX, toY]: Point, size: number): void {
  const along = (t: number): Point => [x + (toX - x) * t, y + (toY - y) * t + t * (1 - t) * 430];
  c.stroke(outline(repeat(60, along)), '#12161c', size / 3);
  repeat(Math.round((toX - x) / size / 13), (t) => {
    const [bulbX, bulbY] = along(t);
    lamp(c, [bulbX, bulbY + size * 1.4], size);
  });
}

export function firework(c: Canvas, [x, y]: Point, size: number, colour: string): void {
  glow(c, [x, y], size * 2.4, colour, 0.35);
  repeat(150, () => {
    const angle = c.between(0, Math.PI * 2);
    const reach = size * Math.sqrt(c.between(0.1, 1));
    const along = (t: number): Point => [
      x + Math.cos(angle) * reach * t,
      y + Math.sin(angle) * reach * t + t ** 3 * size * 0.2,
    ];
    c.stroke(outline(repeat(8, (t) => along(0.3 + t * 0.7))), colour, 0.6, 0.55);
    c.disc(along(1), c.between(0.6, 1.4), '#fff4d4');
  });
}

/** A thrown pot, lit from the left. `radii` run from its foot to its lip, in hundredths of its height. */
export function pot(c: Canvas, at: Point, height: number, radii: number[], glaze: string): void {
  const side = radii.map((radius, step): Point => [radius, (-100 * step) / (radii.length - 1)]);
  const half = [...side.slice(0, 1), ...side, ...side.slice(-1)];
  const body = rounded([...half, ...half.map(([x, y]): Point => [-x, y]).reverse()]);
  const widest = Math.max(...radii);
  const shade = mix(glaze, '#120d08', 0.72);
  c.blurred(9, () =>
    c.disc([at[0] + height * 0.3, at[1] - 4], (widest * height) / 70, '#20150c', 0.55, 0.09),
  );
  c.placed(at, height / 100, () => {
    const tones = [
      glaze,
      mix(glaze, '#fff0d2', 0.42),
      glaze,
      mix(glaze, shade, 0.6),
      shade,
      mix(glaze, shade, 0.8),
    ];
    c.fill(body, c.gradient([-widest, 0], [widest, 0], tones));
    c.fill(body, c.gradient([0, -55], [0, 0], ['#120d0800', '#120d0820', '#120d0890']));
    c.group(`clip-path="${c.define('clipPath', '', `<path d="${body}"/>`)}"`, () => {
      repeat(40, (t) => c.stroke(`M-99 ${-t * 104}q99 7 198 0`, shade, 0.6, c.between(0, 0.12)));
      repeat(900, () => c.disc([c.between(-widest, widest), c.between(-100, 0)], 0.22, shade, 0.4));
    });
    c.disc([0, -100], radii.at(-1) ?? 0, shade, 1, 0.08);
  });
}
