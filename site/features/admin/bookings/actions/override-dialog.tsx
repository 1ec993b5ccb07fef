import type { ReactNode } from 'react';
import type { AppError } from '../../../../../shared/errors.ts';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';

interface Props<Options> {
  write: {
    error: AppError | null;
    variables: Options | undefined;
    reset: () => void;
  };
  /** Sends the refused change again, now with her consent. */
  resend: (options: Options) => void;
}

/** Appears when a change would break a rule of the diary. Only her answer here overrides one. */
export function OverrideDialog<Options extends { input: object }>(
  props: Props<Options>,
): ReactNode {
  const { error, variables, reset } = props.write;
  if (error?.field !== 'override' || !variables) return null;
  return (
    <Dialog title="Override your calendar?" onClose={reset}>
      <p>{error.message}</p>
      <div className="dialog-choices">
        <Button look="primary" onClick={reset}>
          Go back
        </Button>
        <Button
          look="danger"
          onClick={() =>
            props.resend({ ...variables, input: { ...variables.input, override: true } })
          }
        >
          Override and save
        </Button>
      </div>
    </Dialog>
  );
}
