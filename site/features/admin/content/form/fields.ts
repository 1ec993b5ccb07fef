import { parseMoney } from '../../../../../shared/money.ts';

export type Values = Record<string, unknown>;

interface Named {
  name: string;
  label: string;
  hint?: string;
  /** Shares its line with a neighbour. */
  half?: boolean;
}

export type FieldSpec = Named &
  (
    | { as?: 'line' | 'email' | 'tel' | 'url' | 'number' | 'money' | 'switch' }
    | { as: 'passage'; lines: number }
    | { as: 'picture'; uncropped?: boolean }
    | { as: 'group'; fields: FieldSpec[] }
    | { as: 'rows'; fields: FieldSpec[]; row: string }
  );

/** "25%", "48 hours" or "1,000". What is no number goes as it is, for the server to refuse. */
function readNumber(typed: string): number | string {
  const bare = typed.replace(/\s*(%|percent|hours?|hrs?|min(ute)?s?|mi(les?)?)\.?$/i, '');
  const number = Number(bare.replace(/,(?=\d{3}\b)/g, ''));
  return bare === '' || Number.isNaN(number) ? typed : number;
}

/** Turns what was typed into what the document holds. */
function toValue(field: FieldSpec, value: unknown): unknown {
  if (field.as === 'group') return toValues(field.fields, value as Values);
  if (field.as === 'rows') return (value as Values[]).map((row) => toValues(field.fields, row));
  if (typeof value !== 'string' || (field.as !== 'number' && field.as !== 'money')) return value;

  const typed = value.trim();
  if (typed === '') return null;
  if (field.as === 'number') return readNumber(typed);
  const cents = /^free$/i.test(typed) ? 0 : parseMoney(typed);
  return cents === null ? typed : cents / 100;
}

export function toValues(fields: FieldSpec[], typed: Values): Values {
  const given = fields.filter(({ name }) => name in typed);
  return Object.fromEntries(given.map((field) => [field.name, toValue(field, typed[field.name])]));
}
