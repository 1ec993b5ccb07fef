import react from '@astrojs/react';
import tailwind from '@tailwindcss/vite';
import { defineConfig } from 'astro/config';

/** `client:arrival` opens a visit and shows its cover before it loads React. */
const arrival = {
  name: 'arrival',
  hooks: {
    'astro:config:setup': ({ addClientDirective }) =>
      addClientDirective({
        name: 'arrival',
        entrypoint: new URL('site/features/gallery/opening/directive.ts', import.meta.url),
      }),
  },
};

/** Left alone, the bundler makes a file of each small shared module, and each costs a phone a request. */
const groups = [
  { name: 'wall', test: /vite\/preload-helper|site\/ui\/(masonry|lightbox\/address)\.ts$/ },
  { name: 'react', test: /node_modules\/(react|react-dom|scheduler)\// },
  {
    name: 'common',
    test: /(site\/ui\/(?!quote-table|picture)[\w-]+|site\/api\/(client|use-answer)|shared\/(amounts|booking|gallery|money|time))\.tsx?$/,
  },
];

export default defineConfig({
  srcDir: 'site',
  publicDir: 'site/public',
  trailingSlash: 'never',
  // A stylesheet of its own would cost a phone one more round trip before the first picture.
  build: { format: 'file', inlineStylesheets: 'always' },
  devToolbar: { enabled: false },
  markdown: { syntaxHighlight: false },
  integrations: [react(), arrival],
  vite: {
    plugins: [tailwind()],
    environments: {
      client: { build: { rolldownOptions: { output: { codeSplitting: { groups } } } } },
    },
  },
  security: {
    csp: {
      directives: [
        "default-src 'self'",
        "img-src 'self' data: blob: https://cdn.sanity.io",
        "form-action 'self'",
      ],
      styleDirective: { resources: ["'self'", { resource: "'unsafe-inline'", kind: 'attribute' }] },
    },
  },
});
