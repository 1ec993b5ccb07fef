import type { ReactNode } from 'react';

interface Props {
  eyebrow: string;
  title: string;
  /** A few words that stand under the title. */
  aside?: ReactNode;
  children: ReactNode;
}

/** A page of words alone: its title in the margin, and one column to read. */
export function Article({ eyebrow, title, aside, children }: Props): ReactNode {
  return (
    <div className="page grid items-start gap-y-10 pt-10 pb-24 md:pt-20 md:pb-40 lg:grid-cols-12">
      <div className="lg:sticky lg:top-36 lg:col-span-5">
        <p className="eyebrow mb-5">{eyebrow}</p>
        <h1 className="display">{title}</h1>
        {aside && <p className="lede mt-5 max-w-sm">{aside}</p>}
      </div>
      <div className="max-w-2xl min-w-0 lg:col-span-6 lg:col-start-7 lg:pt-9">{children}</div>
    </div>
  );
}
