import type { ReactNode } from 'react';
import type { Actor } from '../../shared/booking.ts';
import { formatInstant } from '../../shared/time.ts';

interface Props {
  entries: { at: number; actor: Actor; text: string }[];
  /** What this reader calls each of them. */
  actors: Record<Actor, string>;
  timeZone: string;
}

export function History({ entries, actors, timeZone }: Props): ReactNode {
  return (
    <ol className="space-y-3 text-sm">
      {entries.map(({ at, actor, text }, index) => (
        <li key={index}>
          <p className="wrap-anywhere">{text}</p>
          <p className="text-muted text-xs">
            {actors[actor]} · {formatInstant(at, timeZone)}
          </p>
        </li>
      ))}
    </ol>
  );
}
