import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { StatusBadge } from './status-badge.tsx';

test.each([
  ['canceled', 'Canceled'],
  ['archived', 'Pending'],
  [undefined, 'Pending'],
])('the status %s reads as %s', (status, name) => {
  expect(renderToStaticMarkup(createElement(StatusBadge, { status }))).toContain(`>${name}<`);
});
