import { defineConfig } from 'playwright/test';
import { chromiumOptions } from './scripts/chromium.ts';

export default defineConfig({
  testDir: 'site/e2e',
  // Only a failure waits these out. They leave room for a build or a shoot on a slow, shared machine.
  timeout: 600_000,
  expect: { timeout: 90_000 },
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  use: { launchOptions: chromiumOptions(), actionTimeout: 90_000, screenshot: 'only-on-failure' },
  // A test runs at desktop size. Tag it @phone to run it on a phone instead, or @both.
  projects: [
    { name: 'desktop', grepInvert: /@phone/, use: { viewport: { width: 1440, height: 900 } } },
    {
      name: 'phone',
      grep: /@phone|@both/,
      use: { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true },
    },
  ],
});
