// `client:arrival`: React's download waits until it can no longer delay the cover.
import type { ClientDirective } from 'astro';

const hydrateAfterCover: ClientDirective = async (load) => {
  await window.covered;
  const hydrate = await load();
  await hydrate();
};

export default hydrateAfterCover;

declare module 'astro' {
  interface AstroClientDirectives {
    'client:arrival'?: boolean;
  }
}
