#!/usr/bin/env node
import { launch } from './toolchain.mjs';

// A small nursery frees the buffers of uploads and zips as they pass, and not 64 MB at a time.
launch('scripts/cli.ts', process.argv.slice(2), ['--max-semi-space-size=2']);
