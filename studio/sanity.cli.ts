import { defineCliConfig } from 'sanity/cli';
import { project } from './project.ts';

export default defineCliConfig({
  api: project,
  deployment: { autoUpdates: false },
  typegen: {
    schema: '.sanity/schema.json',
    path: 'schema/*.ts',
    generates: '.sanity/sanity.types.ts',
    overloadClientMethods: false,
  },
});
