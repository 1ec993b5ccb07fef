import type { Feature } from '../platform/feature.ts';

export const mail: Feature = {};
