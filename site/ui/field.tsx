import { useId, type ComponentProps, type ReactNode } from 'react';

interface Labelled {
  label: string;
  hint?: ReactNode;
  error?: string | undefined;
  /** Goes on the wrapper, to place the field. */
  className?: string;
}

type Control = Pick<
  ComponentProps<'input'>,
  'id' | 'className' | 'aria-invalid' | 'aria-describedby'
>;

function Labelling({
  label,
  hint,
  error,
  className,
  control,
}: Labelled & { control: (props: Control) => ReactNode }): ReactNode {
  const id = useId();
  const note = error ?? hint;
  return (
    <div className={className}>
      <label htmlFor={id} className="mb-1.5 block text-sm font-medium">
        {label}
      </label>
      {control({
        id,
        className: 'input',
        'aria-invalid': error ? true : undefined,
        'aria-describedby': note ? `${id}-note` : undefined,
      })}
      {note && (
        <p
          id={`${id}-note`}
          role={error ? 'alert' : undefined}
          className={`mt-1.5 text-sm ${error ? 'text-danger' : 'text-muted'}`}
        >
          {note}
        </p>
      )}
    </div>
  );
}

export function Field({
  label,
  hint,
  error,
  className,
  ...rest
}: Labelled & ComponentProps<'input'>): ReactNode {
  return (
    <Labelling
      {...{ label, hint, error, className }}
      control={(props) => <input {...props} {...rest} />}
    />
  );
}

export function TextArea({
  label,
  hint,
  error,
  className,
  ...rest
}: Labelled & ComponentProps<'textarea'>): ReactNode {
  return (
    <Labelling
      {...{ label, hint, error, className }}
      control={(props) => <textarea rows={4} {...props} {...rest} />}
    />
  );
}

export function Select({
  label,
  hint,
  error,
  className,
  ...rest
}: Labelled & ComponentProps<'select'>): ReactNode {
  return (
    <Labelling
      {...{ label, hint, error, className }}
      control={(props) => <select {...props} {...rest} />}
    />
  );
}

export function Checkbox({
  label,
  ...rest
}: { label: ReactNode } & ComponentProps<'input'>): ReactNode {
  return (
    <label className="flex min-h-11 cursor-pointer items-center gap-3 text-sm">
      <input type="checkbox" className="accent-pine size-5 shrink-0" {...rest} />
      <span>{label}</span>
    </label>
  );
}
