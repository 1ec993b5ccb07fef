import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/testing/**', 'site/e2e/**'];

/** A feature may import only those listed before it. An effect that points the other way is a job. */
const features = [
  'platform',
  'images',
  'access',
  'content',
  'mail',
  'calendar',
  'bookings',
  'deposits',
  'photos',
  'galleries',
  'records',
  'upkeep',
];

function forbid(folder, names, message) {
  const patterns = [{ regex: `^(\\.\\./)+(${names.join('|')})(/|\\.ts$)`, message }];
  return {
    files: [`${folder}/**`],
    ignores: tests,
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  globalIgnores(['**/.astro', '**/dist', '**/.sanity', 'data', 'test-results']),
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['{site,studio}/**/*.{ts,tsx}'],
    ignores: tests,
    ...reactHooks.configs.flat.recommended,
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: [...tests, '**/*.astro/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    rules: {
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreUsingDeclarations: true },
      ],
    },
  },
  {
    files: tests,
    rules: {
      'no-empty-pattern': 'off',
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'ExpressionStatement > CallExpression[callee.object.name="fc"][callee.property.name="assert"]',
          message: 'fc.assert returns a promise, and proves nothing unless it is awaited.',
        },
      ],
    },
  },
  forbid('shared', ['site', 'booking-service', 'scripts', 'studio'], 'shared/ stands alone.'),
  forbid('site', ['booking-service', 'scripts', 'studio'], 'site/ may import only shared/.'),
  forbid('studio', ['booking-service', 'scripts', 'site'], 'studio/ may import only shared/.'),
  features.map((feature, index) =>
    forbid(
      `booking-service/${feature}`,
      [...features.slice(index + 1), 'app', 'main', 'site', 'scripts'],
      `${feature} may import only the features before it. Queue a job instead.`,
    ),
  ),
);
