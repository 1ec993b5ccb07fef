import { useState, type ComponentProps, type ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Field } from '../../../ui/field.tsx';

export function PasswordField(props: ComponentProps<typeof Field>): ReactNode {
  const [shown, setShown] = useState(false);
  return (
    <div className="relative">
      <Field
        {...props}
        type={shown ? 'text' : 'password'}
        autoCapitalize="none"
        className="[&_input]:pr-16"
      />
      <Button look="quiet" className="absolute top-6.5 right-1" onClick={() => setShown(!shown)}>
        {shown ? 'Hide' : 'Show'}
      </Button>
    </div>
  );
}
