import react from '@astrojs/react';
import tailwind from '@tailwindcss/vite';
import { defineConfig } from 'astro/config';
import { build } from 'rolldown';

/** `client:arrival` loads React once a visit's cover has been shown. */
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

/** `import text from './file.ts?script'` bundles it to run at once. Astro's scripts wait for the page. */
const inlineScripts = {
  name: 'inline-scripts',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith('.ts?script')) return null;
    const [input] = id.split('?');
    const { output } = await build({
      input,
      write: false,
      output: { format: 'iife', minify: true },
    });
    return `export default ${JSON.stringify(output[0].code)}`;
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

/** Has Chrome compile these as they arrive, on another thread, and not at the first tap. */
const postBanner = ({ name }) =>
  /^(lightbox|viewer|react)$/.test(name) ? '//# allFunctionsCalledOnLoad' : '';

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
    plugins: [tailwind(), inlineScripts],
    environments: {
      client: { build: { rolldownOptions: { output: { codeSplitting: { groups }, postBanner } } } },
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
