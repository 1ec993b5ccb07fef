// One build, run in a copy of the project. Plain JavaScript, which Node runs from node_modules too.
import { build } from 'astro';

try {
  await build(
    // Both caches would otherwise go into node_modules, which may be read-only.
    {
      site: process.env.SITE_URL,
      logLevel: 'silent',
      cacheDir: '.astro/cache',
      vite: { cacheDir: '.astro/vite' },
    },
    // Syncing starts a second Vite for content collections, and the site has none.
    { sync: false },
  );
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
