import type { RequestHandler } from 'express';
import type { Context } from './context.ts';
import type { Route } from './http.ts';
import type { JobDefinitions } from './jobs.ts';

/** What a folder of the service gives to the whole. Each has one, in its feature.ts. */
export interface Feature {
  routes?(route: Route, context: Context): void;
  /** Answers requests that the contract does not name. */
  pages?(context: Context): RequestHandler;
  jobs?: JobDefinitions;
  /** Runs before the first request is answered. */
  start?(context: Context): Promise<void> | void;
  stop?(context: Context): Promise<void> | void;
}
