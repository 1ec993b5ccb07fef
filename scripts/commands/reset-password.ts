import { ownerEmail, setCredentials } from '../../booking-service/access/owner.ts';
import { parseInput } from '../../booking-service/platform/http.ts';
import { randomCode } from '../../booking-service/platform/random.ts';
import { email as emailField } from '../../shared/api/fields.ts';
import { AppError } from '../../shared/errors.ts';
import { openExistingSite } from './site-data.ts';

/** The password is made here, not typed, so that it stays out of the shell's history. */
export async function resetPassword(options: { email?: string }): Promise<void> {
  const context = openExistingSite();
  const email = options.email ? parseInput(emailField, options.email) : ownerEmail(context);
  if (!email)
    throw new AppError('invalid', 'There is no owner yet. Add --email to make her sign-in.');

  const password = Array.from({ length: 4 }, () => randomCode(5).toLowerCase()).join('-');
  await setCredentials(context, { email, password });
  console.log(
    `Sign in as ${email} with this password, then choose your own in Settings:\n${password}`,
  );
}
