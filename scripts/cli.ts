import { Command } from 'commander';
import { loadEnvFile } from '../booking-service/platform/env-file.ts';
import { AppError } from '../shared/errors.ts';

// Each command loads its own code when it runs, so that `--help` answers at once.
const program = new Command('longleaf')
  .description("A photographer's site: portfolio, booking, deposits and private galleries.")
  .showHelpAfterError();

program
  .command('start')
  .description('serve the site, with its data in DATA_DIR (./data)')
  .action(async () => (await import('./commands/start.ts')).start());

program
  .command('demo')
  .description('serve a throwaway site with sample prices, bookings and a delivered gallery')
  .action(async () => (await import('./commands/demo.ts')).demo());

program
  .command('import')
  .description('add a folder of pictures to the portfolio; exits 1 if any is left out')
  .argument('<folder>', 'a folder inside it that is named like a service gives that category')
  .option('--category <name>', 'put them all in this category')
  .action(async (folder, options) =>
    (await import('./commands/import.ts')).importPictures(folder, options),
  );

program
  .command('export')
  .description(
    'write the words and pictures edited in /admin as a folder for `sanity dataset import`',
  )
  .argument('[folder]', 'a new or empty folder', 'longleaf-export')
  .action(async (folder) => (await import('./commands/export.ts')).exportTo(folder));

program
  .command('backup')
  .description('copy the database, originals, content and secrets; later runs add what is new')
  .argument('[place]', 'a folder or s3://bucket/folder (default: BACKUP_TO)')
  .action(async (place) => (await import('./commands/backup.ts')).backup(place));

program
  .command('restore')
  .description('fill an empty DATA_DIR from a backup')
  .argument('[place]', 'a folder or s3://bucket/folder (default: BACKUP_TO)')
  .option('--snapshot <name>', 'an earlier snapshot than the latest')
  .action(async (place, options) =>
    (await import('./commands/restore.ts')).restoreFrom(place, options),
  );

program
  .command('move-media')
  .description('move the photos to where MEDIA_STORE points, and verify each')
  .action(async () => (await import('./commands/move-media.ts')).move());

program
  .command('reset-password')
  .description('give the owner a new password, print it, and sign her out everywhere')
  .option('--email <address>', 'change the address that she signs in with, too')
  .action(async (options) => (await import('./commands/reset-password.ts')).resetPassword(options));

program
  .command('doctor')
  .description('check disk, backups, mail, content, calendars and jobs; exits 1 on a problem')
  .action(async () => (await import('./commands/doctor.ts')).doctor());

try {
  loadEnvFile();
  // React, which writes the mail, otherwise loads its larger and slower development build.
  process.env.NODE_ENV ||= 'production';
  await program.parseAsync(process.argv.length > 2 ? process.argv.slice(2) : ['start'], {
    from: 'user',
  });
} catch (error) {
  // The system's own refusals, such as a folder that cannot be written, say enough without a trace.
  const isExpected = error instanceof AppError || (error instanceof Error && 'code' in error);
  console.error(isExpected ? error.message : error);
  process.exit(1);
}
