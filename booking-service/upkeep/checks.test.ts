import { expect, test } from 'vitest';
import { setCredentials } from '../access/owner.ts';
import { OWNER } from '../testing/service.ts';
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

test('a short ADMIN_PASSWORD is pointed out until she chooses another', async () => {
  const { context } = await testService({ env: { ADMIN_PASSWORD: 'eight888' } });
  const state = async () =>
    (await runChecks(context)).find(({ name }) => name === 'Password').state;
  expect(await state()).toBe('advice');
  await setCredentials(context, OWNER);
  expect(await state()).toBe('ok');
});
