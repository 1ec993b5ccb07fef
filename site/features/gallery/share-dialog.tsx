import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { CopyButton } from '../../ui/copy-button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Field } from '../../ui/field.tsx';

export function ShareDialog({ link, onClose }: { link: string; onClose: () => void }): ReactNode {
  return (
    <Dialog isLight title="Share your gallery" onClose={onClose}>
      <Field
        label="Share link"
        hint="Family and friends can look and download with it. They cannot see your picks, details or payments."
        readOnly
        value={link}
        onFocus={(event) => event.target.select()}
      />
      <div className="dialog-choices">
        {'share' in navigator && (
          // Closing the share sheet rejects, and is no fault.
          <Button
            look="primary"
            onClick={() => navigator.share({ url: link }).catch(() => undefined)}
          >
            Send it
          </Button>
        )}
        <CopyButton text={link}>Copy link</CopyButton>
      </div>
    </Dialog>
  );
}
