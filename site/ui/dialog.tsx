import { useEffect, useId, useRef, type ReactNode } from 'react';

interface Props {
  title: string;
  onClose: () => void;
  /** It holds no work that could be lost, so a tap beside it closes it too. */
  isLight?: boolean;
  className?: string;
  children: ReactNode;
}

/** Open for as long as it is rendered. The browser traps the focus and handles Escape. */
export function Dialog({ title, onClose, isLight, className = '', children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => opener?.focus();
  }, []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      // React passes the closing of a dialog inside this one up to it.
      onClose={(event) => event.target === event.currentTarget && onClose()}
      onClick={(event) => isLight && event.target === event.currentTarget && onClose()}
      className={`dialog ${className}`}
    >
      <div className="dialog-head">
        <h2 id={titleId} className="subtitle min-w-0 pt-2.5">
          {title}
        </h2>
        <button type="button" className="button button-quiet -mr-2 shrink-0" onClick={onClose}>
          Close
        </button>
      </div>
      <div className="dialog-body">{children}</div>
    </dialog>
  );
}
