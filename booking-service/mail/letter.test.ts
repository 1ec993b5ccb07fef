import { expect, test } from 'vitest';
import { letterHtml, letterText } from './letter.ts';

const FROM = { name: 'Longleaf Portraits', url: 'https://longleaf.example' };

test('sums and further links are in both forms of a letter, and the links can be tapped', () => {
  const letter = {
    subject: 'Your quote',
    heading: 'Your quote',
    paragraphs: [],
    sums: [
      { label: 'Prints <8×10>', amount: '$40' },
      { label: 'Total', amount: '$40', isTotal: true },
    ],
    more: { title: 'Your other sessions', links: [{ label: 'Couples', url: `${FROM.url}/a` }] },
  };

  expect(letterText(letter, FROM)).toContain(
    'Prints <8×10>: $40\nTotal: $40\n\nYour other sessions\n\nCouples:\nhttps://longleaf.example/a',
  );
  const html = letterHtml(letter, FROM);
  expect(html).toMatch(/>Prints &lt;8×10&gt;<\/th><td[^>]*>\$40</);
  expect(html).toMatch(/<a href="https:\/\/longleaf.example\/a"[^>]*>Couples</);
});
