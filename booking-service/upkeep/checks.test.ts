import { expect, test } from 'vitest';
import { testService } from '../testing/vitest.ts';
import { runChecks } from './checks.ts';

test.each([
  ['0', 'problem'],
  ['1', 'ok'],
])('an https site with TRUST_PROXY=%s is reported as: %s', async (TRUST_PROXY, state) => {
  const { context } = await testService({
    env: { SITE_URL: 'https://photos.example', TRUST_PROXY },
  });
  expect(await runChecks(context)).toContainEqual(
    expect.objectContaining({ name: 'Address', state }),
  );
});
