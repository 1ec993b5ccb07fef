import type { Feature } from '../platform/feature.ts';

export const galleries: Feature = {};
