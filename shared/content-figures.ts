import { countOf } from './amounts.ts';
import type { Policies, TravelBand } from './content.ts';
import { formatMoney } from './money.ts';

type Figures = Pick<Policies, 'depositPercent' | 'noticeHours' | 'travelBands'>;

/** "0–20 miles free, 21–40 miles $15, 40+ miles custom quote" */
function describeBands(bands: TravelBand[]): string {
  const last = bands.at(-1);
  if (!last) return 'a custom quote at any distance';
  const priced = bands.map(({ upToMiles, feeCents }, index) => {
    const from = (bands[index - 1]?.upToMiles ?? -1) + 1;
    return `${from}–${upToMiles} miles ${feeCents === 0 ? 'free' : formatMoney(feeCents)}`;
  });
  return [...priced, `${last.upToMiles}+ miles custom quote`].join(', ');
}

/** Fills in {deposit}, {notice} and {travel}, so that each figure is written down only once. */
export function fillFigures(text: string, policies: Figures): string {
  const figures: Record<string, string> = {
    deposit: `${policies.depositPercent}%`,
    notice: countOf(policies.noticeHours, 'hour'),
    travel: describeBands(policies.travelBands),
  };
  return text.replace(
    /\{\s*(deposit|notice|travel)\s*\}/gi,
    (match, name: string) => figures[name.toLowerCase()] ?? match,
  );
}

/** The first length in a label such as "45–60 min", "2 hours" or "1 hr 30 min"; otherwise 60. */
export function minutesInLabel(label: string): number {
  const [, first, rest = ''] = /(\d*\.?\d+)(.*)/s.exec(label) ?? [];
  if (!Number(first)) return 60;
  const isHours = /^h/i.test(/hour|hr|min/i.exec(rest)?.[0] ?? '');
  if (!isHours) return Math.round(Number(first));
  const extra = /^\s*(?:hours?|hrs?)[\s,]*(?:and )?(\d+)\s*min/i.exec(rest)?.[1] ?? 0;
  return Math.round(Number(first) * 60 + Number(extra));
}
