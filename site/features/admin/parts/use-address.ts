import { useSearchParams } from 'wouter';

type Changes = Record<string, string | undefined>;

/** A screen's tab, search and page live in its address, so that Back and reload return to them. */
export function useAddress(): [URLSearchParams, (changes: Changes) => void] {
  const [query, setQuery] = useSearchParams();

  function change(changes: Changes): void {
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setQuery(next, { replace: true });
  }
  return [query, change];
}
