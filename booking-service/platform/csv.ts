import { pipeline } from 'node:stream/promises';
import { stringify } from 'csv-stringify';
import type { Response } from 'express';

export type CsvRow = (string | number | null | undefined)[];

/**
 * A download that Excel reads rightly: the byte order mark tells it of UTF-8, and text that begins
 * like a formula gets an apostrophe in front.
 */
export async function sendCsv(
  response: Response,
  fileName: string,
  columns: string[],
  rows: Iterable<CsvRow> | AsyncIterable<CsvRow>,
): Promise<void> {
  const csv = stringify({
    bom: true,
    header: true,
    columns,
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n;\t]/,
  });
  await pipeline(rows, csv, response.attachment(fileName));
}
