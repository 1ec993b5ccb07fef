import type { Feature } from '../platform/feature.ts';
import { applyOwnerSettings } from './owner.ts';
import { accessRoutes } from './routes.ts';

export const access: Feature = { routes: accessRoutes, start: applyOwnerSettings };
