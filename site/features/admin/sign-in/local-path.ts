/** `next` comes from the address bar, so it is followed only if it stays on this site. */
export function localPath(next: string | null, origin: string): string | undefined {
  if (!next?.startsWith('/') || !URL.canParse(next, origin)) return undefined;
  const url = new URL(next, origin);
  const isLocal = url.origin === origin && !url.pathname.startsWith('//');
  return isLocal ? url.pathname + url.search + url.hash : undefined;
}
