import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { CopyButton } from '../../ui/copy-button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Field } from '../../ui/field.tsx';

export function ShareButton({ link, className }: { link: string; className: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={className} onClick={() => setOpen(true)}>
        Share
      </button>
      {isOpen && (
        <Dialog title="Share with family and friends" onClose={() => setOpen(false)}>
          <Field
            label="Share link"
            hint="Anyone with it can look and download. They cannot see your picks, details or payments."
            readOnly
            value={link}
            onFocus={(event) => event.target.select()}
          />
          <div className="mt-5 flex gap-3">
            <CopyButton text={link}>Copy link</CopyButton>
            {'share' in navigator && (
              // Closing the share sheet rejects, and is no fault.
              <Button
                look="primary"
                onClick={() => navigator.share({ url: link }).catch(() => undefined)}
              >
                Send it
              </Button>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}
