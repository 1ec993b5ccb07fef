import { useEffect, useId, type ReactNode } from 'react';

interface Props {
  title: string;
  /** Buttons that stand beside the title. */
  actions?: ReactNode;
  children: ReactNode;
}

/** A quiet button has no edge, so its words stand at the margin. */
const ACTIONS = 'flex flex-wrap items-center gap-2 [&>.button-quiet:last-child]:-mr-2';

/** One screen of the admin. */
export function Page({ title, actions, children }: Props): ReactNode {
  useEffect(() => {
    document.title = `${title} · Admin`;
  }, [title]);

  return (
    <div className="space-y-6 md:space-y-8">
      <div className="flex min-h-11 flex-wrap items-center justify-between gap-3">
        <h1 className="title min-w-0 wrap-anywhere">{title}</h1>
        {actions && <div className={ACTIONS}>{actions}</div>}
      </div>
      {children}
    </div>
  );
}

export function Section({ title, actions, children }: Props): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="border-line min-w-0 border-t pt-4">
      <div className="mb-3 flex min-h-11 flex-wrap items-center justify-between gap-2">
        <h2 id={id} className="subtitle">
          {title}
        </h2>
        {actions && <div className={ACTIONS}>{actions}</div>}
      </div>
      {children}
    </section>
  );
}
