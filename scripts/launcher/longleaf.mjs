#!/usr/bin/env node
import { launch } from './toolchain.mjs';

launch('scripts/cli.ts', process.argv.slice(2));
