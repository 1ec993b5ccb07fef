import { perContext } from '../platform/context.ts';
import { embeddedSource } from './embedded/source.ts';
import type { ContentSource } from './source.ts';

export const liveSource = perContext((context): ContentSource => embeddedSource(context));
