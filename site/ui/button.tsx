import type { ComponentProps, ReactNode } from 'react';

const LOOKS = {
  plain: 'button',
  primary: 'button button-primary',
  quiet: 'button button-quiet',
  /** Among the words of a sentence. */
  inline: 'button button-quiet -my-3 px-0',
  danger: 'button button-danger',
};

interface Props extends ComponentProps<'button'> {
  look?: keyof typeof LOOKS;
  /** Ignores presses while work is under way, but keeps the focus, which `disabled` would drop. */
  busy?: boolean;
}

export function Button({
  look = 'plain',
  busy,
  className = '',
  onClick,
  ...rest
}: Props): ReactNode {
  return (
    <button
      type="button"
      className={`${LOOKS[look]} ${className}`}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    />
  );
}
