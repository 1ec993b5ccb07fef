import type { SubmitEvent } from 'react';

/** An onSubmit handler that hands over the form's text fields by name. */
export function withFields<Name extends string>(
  submit: (fields: Record<Name, string>, form: HTMLFormElement) => void,
): (event: SubmitEvent<HTMLFormElement>) => void {
  return (event) => {
    event.preventDefault();
    const form = event.currentTarget;
    submit(Object.fromEntries(new FormData(form)) as Record<Name, string>, form);
  };
}
