import fs from 'node:fs';
import path from 'node:path';
import { format, resolveConfig } from 'prettier';
import { sampleDocuments } from '../../booking-service/content/embedded/samples.ts';
import { contentQuery } from '../../shared/content-query.ts';
import { disagreements } from './agreement.ts';
import { sanity, STUDIO } from './sanity-cli.ts';

/** Nothing here talks to Sanity, but the Studio will not load without a project's name. */
const OFFLINE = { projectId: 'offline', dataset: 'production' };
const SCHEMA = path.join(STUDIO, '.sanity/schema.json');
const TYPES = path.join(STUDIO, 'sanity.types.ts');

function insist(isMet: boolean): void {
  if (!isMet) process.exit(1);
}

function report(faults: string[]): void {
  for (const fault of faults) console.error(fault);
  insist(faults.length === 0);
}

async function refreshTypes(): Promise<string[]> {
  const generated = fs.readFileSync(path.join(STUDIO, '.sanity/sanity.types.ts'), 'utf8');
  const types = await format(generated, { ...(await resolveConfig(TYPES)), filepath: TYPES });
  if (fs.existsSync(TYPES) && fs.readFileSync(TYPES, 'utf8') === types) return [];
  fs.writeFileSync(TYPES, types);
  return ['studio/sanity.types.ts was behind the schema. It is now up to date: commit it.'];
}

fs.mkdirSync(path.dirname(SCHEMA), { recursive: true });
insist(sanity(OFFLINE, 'schemas', 'validate'));
insist(sanity(OFFLINE, 'schemas', 'extract', '--force', '--path', '.sanity/schema.json'));
insist(sanity(OFFLINE, 'typegen', 'generate'));
report([
  ...(await refreshTypes()),
  ...disagreements(JSON.parse(fs.readFileSync(SCHEMA, 'utf8')), contentQuery, sampleDocuments()),
]);
insist(sanity(OFFLINE, 'build', '--yes'));
