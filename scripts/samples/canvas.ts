export type Point = [x: number, y: number];

/** Every scene is this many units high, whatever its shape. */
export const HEIGHT = 1000;

export function mix(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((at) => {
    const [a = 0, b = 0] = [from, to].map((colour) => parseInt(colour.slice(at, at + 2), 16));
    return Math.round(a + (b - a) * share);
  });
  return `#${Buffer.from(channels).toString('hex')}`;
}

export function repeat<T>(count: number, make: (share: number, index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index / Math.max(1, count - 1), index));
}

export function outline(points: Point[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`).join('L')}`;
}

/** A closed, rounded shape that leans toward each point. Give a point twice to keep its corner. */
export function rounded(points: Point[]): string {
  const halfway = (index: number): string => {
    const [ax, ay] = points.at(index - 1) ?? [0, 0];
    const [bx, by] = points[index % points.length] ?? [0, 0];
    return `${(ax + bx) / 2} ${(ay + by) / 2}`;
  };
  return `M${halfway(0)}${points.map(([x, y], at) => `Q${x} ${y} ${halfway(at + 1)}`).join('')}Z`;
}

/** An SVG drawing with its own seeded chance, so that a scene comes out the same each time. */
export class Canvas {
  readonly width: number;
  #state: number;
  #parts: string[] = [];

  constructor(shape: number, seed: number) {
    this.width = HEIGHT * shape;
    this.#state = seed * 7919;
  }

  between(low: number, high: number): number {
    this.#state = (this.#state * 48271) % 2147483647;
    return low + ((high - low) * this.#state) / 2147483647;
  }

  /** A wandering line between about -1 and 1, with finer detail the more octaves it has. */
  noise(wavelength: number, octaves: number): (x: number) => number {
    const knots = repeat(512, () => this.between(-1, 1));
    const octave = (at: number): number => {
      const [a = 0, b = 0] = [0, 1].map((step) => knots[(Math.floor(at) + step) & 511]);
      const t = at - Math.floor(at);
      return a + (b - a) * t * t * (3 - 2 * t);
    };
    return (x) =>
      repeat(octaves, (_, n) => octave((x / wavelength) * 2.1 ** n + n * 37.3) * 0.44 ** n).reduce(
        (sum, part) => sum + part,
      );
  }

  add(markup: string): void {
    this.#parts.push(markup);
  }

  /** Adds a definition, and gives back the url() that names it. */
  define(tag: string, attributes: string, inside: string): string {
    const id = `d${this.#parts.length}`;
    this.add(`<${tag} id="${id}" ${attributes}>${inside}</${tag}>`);
    return `url(#${id})`;
  }

  /** Evenly spaced colours from one point to another. A colour may carry its own opacity. */
  gradient([x1, y1]: Point, [x2, y2]: Point, colours: string[]): string {
    const line = `gradientUnits="userSpaceOnUse" x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}"`;
    const stops = colours.map(
      (colour, at) => `<stop offset="${at / (colours.length - 1)}" stop-color="${colour}"/>`,
    );
    return this.define('linearGradient', line, stops.join(''));
  }

  filter(steps: string): string {
    const region = `x="-60" y="-60" width="${this.width + 120}" height="${HEIGHT + 120}"`;
    const space = 'filterUnits="userSpaceOnUse" color-interpolation-filters="sRGB"';
    return this.define('filter', `${space} ${region}`, steps);
  }

  fill(path: string, paint: string, opacity = 1): void {
    this.add(`<path d="${path}" fill="${paint}" fill-opacity="${opacity}"/>`);
  }

  stroke(path: string, paint: string, width: number, opacity = 1): void {
    const pen = `stroke="${paint}" stroke-width="${width}" stroke-opacity="${opacity}"`;
    this.add(`<path d="${path}" fill="none" stroke-linecap="round" ${pen}/>`);
  }

  disc([x, y]: Point, radius: number, paint: string, opacity = 1, squash = 1): void {
    const size = `rx="${radius}" ry="${radius * squash}"`;
    this.add(`<ellipse cx="${x}" cy="${y}" ${size} fill="${paint}" fill-opacity="${opacity}"/>`);
  }

  band(top: number, bottom: number, paint: string): void {
    this.fill(`M-60 ${top}H${this.width + 60}V${bottom}H-60Z`, paint);
  }

  /** A trunk, a stem or a limb: a line through joints, each with its own thickness. */
  taper(joints: [x: number, y: number, thickness: number][], paint: string): void {
    joints.forEach(([x, y, thickness], at) => {
      this.disc([x, y], thickness / 2, paint);
      const [toX, toY, toThickness] = joints[at + 1] ?? [x, y, thickness];
      const angle = Math.atan2(toY - y, toX - x);
      const [dx, dy] = [-Math.sin(angle) / 2, Math.cos(angle) / 2];
      const side = (sign: number): Point[] => [
        [x + sign * dx * thickness, y + sign * dy * thickness],
        [toX + sign * dx * toThickness, toY + sign * dy * toThickness],
      ];
      this.fill(outline([...side(1), ...side(-1).reverse()]), paint);
    });
  }

  group(attributes: string, draw: () => void): void {
    this.add(`<g ${attributes}>`);
    draw();
    this.add('</g>');
  }

  placed([x, y]: Point, scale: number, draw: () => void): void {
    this.group(`transform="translate(${x} ${y}) scale(${scale} ${Math.abs(scale)})"`, draw);
  }

  blurred(amount: number, draw: () => void): void {
    this.group(`filter="${this.filter(`<feGaussianBlur stdDeviation="${amount}"/>`)}"`, draw);
  }

  /** Draws something, and draws it again upside down in the water below `level`. */
  mirrored(level: number, draw: () => void): void {
    const ripple = this.filter(`<feTurbulence type="fractalNoise" baseFrequency="0.006 0.16"/>
      <feDisplacementMap in="SourceGraphic" scale="16" xChannelSelector="R" yChannelSelector="G"/>
      <feGaussianBlur stdDeviation="0.9 2"/>`);
    const state = this.#state;
    this.group(`filter="${ripple}" opacity="0.62"`, () =>
      this.group(`transform="translate(0 ${level * 2}) scale(1 -1)"`, draw),
    );
    this.#state = state;
    draw();
  }

  svg(width: number, height: number): string {
    const size = `width="${width}" height="${height}" viewBox="0 0 ${this.width} ${HEIGHT}"`;
    return `<svg xmlns="http://www.w3.org/2000/svg" ${size} preserveAspectRatio="none">${this.#parts.join('')}</svg>`;
  }
}
