import { defineField, type CustomValidator, type FieldDefinition, type Path } from 'sanity';
import type { z } from 'zod';
import { altText } from '../../shared/content-fields.ts';
import { PICTURE_TYPES } from '../pictures/clean-copy.ts';

export const FIGURES = 'Write {deposit}, {notice} or {travel} to quote the figure from Policies.';

/** Checks with the rules that publishing uses, so what the Studio accepts, the site accepts. */
export function checkedBy(rules: z.ZodType): CustomValidator {
  return (value) =>
    rules.safeParse(value).error?.issues.map(({ message, path }) => ({
      message,
      path: keyedPath(value, path),
    })) ?? true;
}

/** Sanity finds a row of a list by its key, not by its position. */
function keyedPath(value: unknown, [step, ...rest]: PropertyKey[]): Path {
  if (step === undefined) return [];
  const child = (value as Record<PropertyKey, { _key: string }> | undefined)?.[step];
  const segment = typeof step === 'number' && child ? { _key: child._key } : String(step);
  return [segment, ...keyedPath(child, rest)];
}

export function line(name: string, title: string, description?: string): FieldDefinition {
  return defineField({ name, title, description, type: 'string' });
}

export function passage(
  name: string,
  title: string,
  rows: number,
  description?: string,
): FieldDefinition {
  return defineField({ name, title, description, type: 'text', rows });
}

export function number(name: string, title: string, description?: string): FieldDefinition {
  return defineField({ name, title, description, type: 'number' });
}

export function picture(name: string, title: string, description?: string): FieldDefinition {
  return defineField({
    name,
    title,
    description,
    type: 'image',
    // A file's name is public in Sanity, and often holds a client's.
    options: { hotspot: true, accept: PICTURE_TYPES, storeOriginalFilename: false },
    fields: [
      defineField({
        name: 'alt',
        title: 'Description',
        description: 'What the picture shows, for search engines and people who cannot see it.',
        type: 'string',
        validation: (rule) => rule.custom(checkedBy(altText)),
      }),
    ],
  });
}

/** Set by dragging. */
export const order = defineField({ name: 'order', type: 'number', hidden: true });
