import { useState, type ReactNode } from 'react';
import { Button } from './button.tsx';

interface Props {
  text: string;
  className?: string;
  children: ReactNode;
}

export function CopyButton({ text, className, children }: Props): ReactNode {
  const [copied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
      setTimeout(() => setCopied(false), 2000);
    } catch {
      window.prompt('Copy this:', text);
    }
  }

  return (
    <Button className={className} onClick={copy} aria-live="polite">
      {copied ? 'Copied' : children}
    </Button>
  );
}
