import type { Content } from '../../../shared/content.ts';
import { perContext, type Context } from '../../platform/context.ts';
import { prepareSamples } from '../embedded/samples.ts';
import { buildWithAstro, codeVersion } from './astro.ts';

export interface BuildOrder {
  content: Content;
  siteUrl: string;
  timeZone: string;
  /** A new folder, for this build's pages. */
  pagesFolder: string;
  /** Shared by every build: a bundle's name is a hash of its bytes. */
  bundlesFolder: string;
  signal: AbortSignal;
}

/** The slow work behind a site. Like the clock, it is given to the service when it starts. */
export interface Press {
  /** Changes when the same content would give other pages. */
  version(): Promise<string>;
  /** Resolves with the names of the bundles that the pages use. */
  build(order: BuildOrder): Promise<string[]>;
  /** Makes the sample pictures' sizes, so that no visitor waits for one. */
  prepareSamples(context: Context): Promise<void>;
}

export const astroPress: Press = { version: codeVersion, build: buildWithAstro, prepareSamples };

export const pressOf = perContext(() => ({ ...astroPress }));

export function setPress(context: Context, press: Press): void {
  Object.assign(pressOf(context), press);
}
