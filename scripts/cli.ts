import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { AppError } from '../shared/errors.ts';

// Each command loads its own code when it runs, so that `--help` answers at once.
const program = new Command('longleaf')
  .description("A photographer's site: portfolio, booking, deposits and private galleries.")
  .showHelpAfterError();

program
  .command('start', { isDefault: true })
  .description('serve the site, with its data in DATA_DIR (./data)')
  .action(async () => (await import('./commands/start.ts')).start());

if (existsSync('.env')) process.loadEnvFile('.env');

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof AppError)) throw error;
  console.error(error.message);
  process.exit(1);
}
