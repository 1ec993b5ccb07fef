import type { ReactNode } from 'react';

interface Props {
  label: string;
  hint?: string;
  error?: string;
  children: ReactNode;
}

export function FieldGroup({ label, hint, error, children }: Props): ReactNode {
  return (
    <fieldset className="border-line bg-card/60 min-w-0 rounded-sm border p-4">
      <legend className="-ml-1.5 px-1.5 text-sm font-semibold">{label}</legend>
      {hint && <p className="text-muted -mt-2 mb-3 text-sm">{hint}</p>}
      {children}
      {error && (
        <p role="alert" className="text-danger mt-3 text-sm">
          {error}
        </p>
      )}
    </fieldset>
  );
}
