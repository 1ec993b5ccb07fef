import type { ReactNode } from 'react';
import { paragraphsOf } from '../../shared/content.ts';
import { Icon } from '../ui/icon.tsx';

export function Prose({ text, className = '' }: { text: string; className?: string }): ReactNode {
  return (
    <div className={`lede space-y-5 ${className}`}>
      {paragraphsOf(text).map((paragraph, index) => (
        <p key={index}>{paragraph}</p>
      ))}
    </div>
  );
}

/** A link that leads on from a section. */
export function Onward({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <a href={href} className="link inline-flex min-h-11 items-center gap-2">
      {children}
      <Icon name="arrow" className="size-4" />
    </a>
  );
}
