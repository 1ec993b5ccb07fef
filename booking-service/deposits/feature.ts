import type { Feature } from '../platform/feature.ts';

export const deposits: Feature = {};
