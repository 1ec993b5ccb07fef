import { parseMoney } from '../../../../../shared/money.ts';
import { numberIn, type Unit } from '../../parts/typed-number.ts';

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
    | { as?: 'line' | 'email' | 'tel' | 'url' | 'money' | 'switch' }
    | { as: 'number'; unit: Unit }
    | { as: 'passage'; lines: number }
    | { as: 'picture'; uncropped?: boolean }
    | { as: 'group'; fields: FieldSpec[] }
    | { as: 'rows'; fields: FieldSpec[]; row: string }
  );

/** Turns what was typed into what the document holds. What is no number goes as it is, to be refused. */
function toValue(field: FieldSpec, value: unknown): unknown {
  if (field.as === 'group') return toValues(field.fields, value as Values);
  if (field.as === 'rows') return (value as Values[]).map((row) => toValues(field.fields, row));
  if (typeof value !== 'string' || (field.as !== 'number' && field.as !== 'money')) return value;

  const typed = value.trim();
  if (typed === '') return null;
  if (field.as === 'number') {
    const number = numberIn(typed, field.unit);
    return Number.isNaN(number) ? typed : number;
  }
  const cents = /^free$/i.test(typed) ? 0 : parseMoney(typed);
  return cents === null ? typed : cents / 100;
}

export function toValues(fields: FieldSpec[], typed: Values): Values {
  const given = fields.filter(({ name }) => name in typed);
  return Object.fromEntries(given.map((field) => [field.name, toValue(field, typed[field.name])]));
}
