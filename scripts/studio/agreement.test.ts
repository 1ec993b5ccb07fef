import { expect, test } from 'vitest';
import { disagreements } from './agreement.ts';

const attribute = (value) => ({ type: 'objectAttribute', value, optional: true });
const schema = [
  {
    type: 'document',
    name: 'faq',
    attributes: {
      _type: { type: 'objectAttribute', value: { type: 'string', value: 'faq' } },
      question: attribute({ type: 'string' }),
      answer: attribute({ type: 'string' }),
    },
  },
];
const query = (fields) => `{ "faq": *[_type == "faq"] { ${fields} } }`;

test('a schema, a query and samples with the same fields agree', () => {
  expect(
    disagreements(schema, query('question, answer'), [{ _type: 'faq', question: 'Why?' }]),
  ).toEqual([]);
});

test('a field renamed in the query alone is reported from both sides', () => {
  expect(disagreements(schema, query('question, reply'), [])).toEqual([
    'The query reads faq.reply, which the schema does not have.',
    'The schema has faq.answer, which the query does not read.',
  ]);
});

test('a sample with an unknown field, or a value of the wrong kind, is reported', () => {
  expect(
    disagreements(schema, query('question, answer'), [{ _type: 'faq', answer: 42, tag: 'x' }]),
  ).toEqual([
    'A sample has the number faq.answer, which the schema does not have.',
    'A sample has the string faq.tag, which the schema does not have.',
  ]);
});
