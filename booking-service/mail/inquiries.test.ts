import { expect, test } from 'vitest';
import { outbox } from '../testing/mail.ts';
import { OWNER } from '../testing/service.ts';
import { testService } from '../testing/vitest.ts';

const INQUIRY = {
  name: 'Zoë',
  email: ' Zoe@Example.com',
  message: 'Spring, maybe?',
  serviceId: 'couples',
};
const inquire = (caller, changes = {}) => caller.post('/api/inquiries', { ...INQUIRY, ...changes });

test('an inquiry lands once in the admin and in her mail, and nothing goes to the sender', async () => {
  const service = await testService();
  const visitor = service.visitor();
  expect([(await inquire(visitor)).status, (await inquire(visitor)).status]).toEqual([201, 201]);
  expect(outbox(service)).toMatchObject([{ to: OWNER.email, replyTo: 'zoe@example.com' }]);

  const owner = await service.owner();
  const list = async () => (await owner.get('/api/admin/inquiries')).body.inquiries;
  const [{ id }] = await list();
  await owner.patch(`/api/admin/inquiries/${id}`, { answered: true });
  expect(await list()).toMatchObject([{ name: 'Zoë', message: INQUIRY.message, answered: true }]);

  await owner.delete(`/api/admin/inquiries/${id}`);
  expect([await list(), outbox(service)]).toEqual([[], []]);
});

test.each([
  ['name', ' '],
  ['email', 'zoe'],
  ['message', 'x'.repeat(4001)],
])('a bad %s is refused by name', async (field, value) => {
  const { status, body } = await inquire((await testService()).visitor(), { [field]: value });
  expect([status, body.error.field]).toEqual([400, field]);
});

test('a visitor may write five times a day and everyone two hundred, of which twenty are mailed', async () => {
  const service = await testService();
  for (let person = 0; person < 40; person += 1) {
    const visitor = service.visitor();
    for (let count = 1; count <= 6; count += 1) {
      const { status } = await inquire(visitor, { message: `${person} ${count}` });
      expect(status).toBe(count <= 5 ? 201 : 429);
    }
  }
  expect((await inquire(service.visitor())).status).toBe(429);
  expect(outbox(service)).toHaveLength(20);
});
