import { HEIGHT, outline, repeat, type Canvas, type Point } from './canvas.ts';

export function sky(c: Canvas, colours: string[], horizon = HEIGHT): void {
  c.band(0, HEIGHT, c.gradient([0, 0], [0, horizon], colours));
}

export function glow(c: Canvas, at: Point, radius: number, colour: string, strength = 1): void {
  const stops = repeat(
    12,
    (t) => `<stop offset="${t}" stop-color="${colour}" stop-opacity="${(1 - t) ** 2.6}"/>`,
  );
  c.disc(at, radius, c.define('radialGradient', '', stops.join('')), strength);
}

export function sun(c: Canvas, at: Point, radius: number, colour: string): void {
  glow(c, at, radius * 24, colour, 0.8);
  glow(c, at, radius * 5, '#fff3d6');
  c.disc(at, radius, '#fffaec');
}

/** Streaks of cloud or mist between two heights, thickest halfway. */
export function clouds(c: Canvas, top: number, bottom: number, colour: string, cover = 0.7): void {
  const seed = Math.floor(c.between(1, 999));
  const streaks = c.filter(`
    <feTurbulence type="fractalNoise" baseFrequency="0.0019 0.015" numOctaves="5" seed="${seed}"/>
    <feComponentTransfer><feFuncA type="linear" slope="3.4" intercept="-1.45"/></feComponentTransfer>
    <feComposite in="SourceGraphic" operator="in"/>`);
  const fade = c.gradient([0, top], [0, bottom], [`${colour}00`, colour, `${colour}00`]);
  c.group(`filter="${streaks}" opacity="${cover}"`, () => c.band(top, bottom, fade));
}

/** Shafts of light that fan out from a point, between two angles in radians. */
export function rays(c: Canvas, [x, y]: Point, [from, to]: Point, colour: string): void {
  const fade = c.gradient([x, y], [x, HEIGHT], [colour, `${colour}00`]);
  const tip = (angle: number): Point => [x + Math.cos(angle) * 1500, y + Math.sin(angle) * 1500];
  c.blurred(5, () =>
    repeat(22, () => {
      const angle = c.between(from, to);
      const shaft = outline([[x, y], tip(angle), tip(angle + c.between(0.01, 0.07))]);
      c.fill(shaft, fade, c.between(0.08, 0.26));
    }),
  );
}

export function stars(c: Canvas, bottom: number): void {
  repeat(420, () => {
    const y = c.between(0, bottom);
    const brightness = c.between(0.2, 1) * (1 - y / bottom);
    c.disc([c.between(0, c.width), y], 0.4 + c.between(0, 1) ** 5, '#ffffff', brightness);
  });
}

/** Points of light out of focus. */
export function bokeh(c: Canvas, count: number, [top, bottom]: Point, size: number): void {
  c.blurred(size / 14, () =>
    repeat(count, () => {
      const at: Point = [c.between(0, c.width), c.between(top, bottom)];
      c.disc(at, size * c.between(0.4, 1), '#ffe2a0', c.between(0.05, 0.3));
    }),
  );
}

export function lamp(c: Canvas, at: Point, size: number, colour = '#ffb554'): void {
  glow(c, at, size * 11, colour, 0.7);
  c.disc(at, size, '#fff4d4');
}

/** Open water from the horizon down, with the sun's path on it if `sunX` is given. */
export function water(c: Canvas, horizon: number, colours: string[], sunX?: number): void {
  c.band(horizon, HEIGHT, c.gradient([0, horizon], [0, HEIGHT], colours));
  const ripple = (
    x: number,
    depth: number,
    length: number,
    paint: string,
    strength: number,
  ): void => c.disc([x, horizon + 1 + depth * (HEIGHT - horizon)], length, paint, strength, 0.035);

  repeat(1500, (_, index) => {
    const depth = c.between(0, 1) ** 2;
    const paint = index % 2 ? '#ffffff' : '#10202c';
    ripple(c.between(0, c.width), depth, c.between(10, 24 + depth * 70), paint, 0.045);
  });
  if (sunX === undefined) return;
  repeat(900, () => {
    const depth = c.between(0, 1) ** 2.4;
    const x = sunX + c.between(-1, 1) * c.between(0, 1) * (50 + depth * 150);
    ripple(x, depth, c.between(4, 12 + depth * 36), '#fff1cf', c.between(0.2, 0.8) * (1 - depth));
  });
}

export function birds(c: Canvas, [x, y]: Point, count: number, colour: string): void {
  repeat(count, (t) => {
    const lift = c.between(-6, 1);
    c.placed([x + t * count * 30, y - t * 46 + c.between(-16, 16)], c.between(0.6, 1.1), () =>
      c.fill(`M-11 ${lift}Q-4-6 0 0Q4-6 11 ${lift}Q4-3 0 2Q-4-3-11 ${lift}`, colour),
    );
  });
}
