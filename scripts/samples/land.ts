import { HEIGHT, mix, outline, repeat, type Canvas, type Point } from './canvas.ts';
import { clouds } from './light.ts';

type Line = (x: number) => number;

/** Fills everything under a line. */
export function ground(c: Canvas, line: Line, paint: string): void {
  const edge = repeat(1100, (t): Point => [t * c.width, line(t * c.width)]);
  c.fill(outline([...edge, [c.width, HEIGHT], [0, HEIGHT]]), paint);
}

interface Range {
  from: number;
  to: number;
  count: number;
  far: string;
  near: string;
  haze: string;
}

/** Ridge behind ridge, each paler than the one before it and with haze lying at its foot. */
export function ridges(c: Canvas, { from, to, count, far, near, haze }: Range): void {
  repeat(count, (t, index) => {
    const base = from + (to - from) * t ** 1.35;
    const rise = 34 + t * 46;
    const shape = c.noise(210 + t * 190, 6);
    const treetops = c.noise(2 + t * 3.5, 2);
    const colour = mix(far, near, t ** 0.85);
    const foot = mix(colour, haze, 0.62 - t * 0.3);
    const paint = c.gradient([0, base - rise * 0.7], [0, base + 70 + t * 110], [colour, foot]);
    ground(c, (x) => base + shape(x) * rise + treetops(x) * t * 2.2, paint);
    if (index % 2) clouds(c, base - 10, base + 150, haze, 0.5);
  });
}

/** A far wood: thousands of leaves heaped along a line. */
export function treeline(c: Canvas, base: number, height: number, colour: string): void {
  const crowns = c.noise(height * 0.8, 3);
  const top: Line = (x) => base - height * (0.68 + crowns(x) * 0.3);
  const edge = repeat(500, (t): Point => [t * c.width, top(t * c.width) + height * 0.06]);
  c.fill(outline([...edge, [c.width, base], [0, base]]), colour);
  repeat(4200, () => {
    const x = c.between(0, c.width);
    const y = top(x) + c.between(-1, 1) * c.between(0, height * 0.13) + height * 0.03;
    c.disc([x, y], c.between(0.5, 1 + height / 70), colour);
  });
}

/** A crag that juts in from the right, with its flat top at a point. */
export function crag(c: Canvas, [x, y]: Point, colour: string): Line {
  const rough = c.noise(46, 4);
  const line: Line = (at) => {
    const off = at - x;
    const fall = off < -90 ? (-90 - off) ** 1.12 * 0.62 : Math.max(0, off - 70) * 0.1;
    const ledges = Math.sin(fall / 9) * 8;
    return y + fall + ledges + rough(at) * Math.min(16, 1 + Math.abs(off) / 9);
  };
  ground(c, line, c.gradient([0, y], [0, HEIGHT], [colour, mix(colour, '#000000', 0.35)]));
  return line;
}

/** The rim of a wave's wash, lying across wet sand. */
export function surf(c: Canvas, y: number, colour: string): void {
  const wander = c.noise(260, 4);
  const thickness = c.noise(70, 4);
  const rim = repeat(400, (t): Point => [t * c.width, y + wander(t * c.width) * 13 + t * 16]);
  const back = rim.map(([x, at]): Point => [x, at - 3.5 - thickness(x) * 3.5]).reverse();
  c.blurred(2.5, () => c.stroke(outline(back), '#26343f', 9, 0.2));
  c.fill(outline([...rim, ...back]), colour, 0.6);
}
