import fs from 'node:fs';
import path from 'node:path';
import { Temporal } from 'temporal-polyfill';
import { expect, test, vi } from 'vitest';
import { readOccurrences } from './occurrences.ts';

const read = (name) =>
  fs.readFileSync(path.join(process.env.CORPUS_DIR, 'calendars', name), 'utf8');

test.each(Object.entries(JSON.parse(read('expected.json')).calendars))(
  '%s is read as its source project reads it',
  (name, { zone: timeZone, checks }) => {
    vi.stubEnv('TZ', timeZone);
    const at = (time) =>
      Temporal.PlainDateTime.from(time).toZonedDateTime(timeZone).epochMilliseconds;
    const between = (from, to) => [
      ...readOccurrences(read(name), { from: at(from), to: at(to), timeZone }),
    ];

    expect(between('2020-01-01', '2023-01-01').filter((found) => 'unreadable' in found)).toEqual(
      [],
    );
    for (const { from, to, count, includes = [] } of checks) {
      const found = between(from, to);
      if (count !== undefined) expect(found, `${from} to ${to}`).toHaveLength(count);
      for (const { summary, start, end, ...rest } of includes) {
        const wanted = {
          ...rest,
          ...(summary && { title: summary }),
          ...(start && { start: at(start) }),
          ...(end && { end: at(end) }),
        };
        expect(found).toContainEqual(expect.objectContaining(wanted));
      }
    }
  },
);
