export interface Figure {
  name: string;
  value: number;
  unit: 'ms' | 's' | 'kB' | 'MB' | 'MB/s' | 'req/s' | 'points' | '';
  /** With a baseline, `must` and `goal` are ratios to it. Without, they are in `unit`. */
  baseline?: number;
  must?: number;
  goal?: number;
}

/** A row that cannot be measured on this machine. */
export class Skipped extends Error {}

const MORE_IS_BETTER = ['MB/s', 'req/s', 'points'];
const WIDTHS = [12, 12, 7, 7, 7];

function line(name: string, cells: string[], verdict = ''): string {
  const padded = cells.map((cell, at) => cell.padStart(WIDTHS[at] ?? 0));
  return [name.padEnd(54), ...padded, verdict].join(' ').trimEnd();
}

export const HEADING = line('', ['Figure', 'Baseline', 'Ratio', 'Must', 'Goal']);

function rounded(value: number): string {
  return value.toLocaleString('en-US', { maximumSignificantDigits: 3 });
}

/** Prints a figure. One that misses its Must makes the run exit with 1. */
export function report({ name, value, unit, baseline, must, goal }: Figure): void {
  const score = value / (baseline ?? 1);
  const misses = (target?: number): boolean =>
    target !== undefined && !(MORE_IS_BETTER.includes(unit) ? score >= target : score <= target);
  const amount = (of?: number): string => (of === undefined ? '' : `${rounded(of)} ${unit}`);
  const target = (of?: number): string =>
    of === undefined ? '' : rounded(of) + (baseline ? '×' : '');

  const cells = [amount(value), amount(baseline), baseline ? target(score) : ''];
  const verdict = misses(must) ? 'MISSES MUST' : misses(goal) ? 'misses goal' : '';
  console.log(line(name, [...cells, target(must), target(goal)], verdict));
  if (misses(must)) process.exitCode = 1;
}

export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? NaN;
}

/** In milliseconds. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median of each measure. They take turns, so that the machine's moods fall on all alike. */
export async function medians<Name extends string>(
  rounds: number,
  measures: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number>> {
  const runs = Object.entries<() => Promise<number>>(measures).map(([name, measure]) => ({
    name,
    measure,
    values: [] as number[],
  }));
  for (let round = 0; round < rounds; round += 1) {
    for (const { measure, values } of runs) values.push(await measure());
  }
  return Object.fromEntries(
    runs.map(({ name, values }) => [name, percentile(values, 50)]),
  ) as never;
}
