import { useState, type ReactNode } from 'react';
import { Button } from './button.tsx';

export function CopyButton({ text, children }: { text: string; children: ReactNode }): ReactNode {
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
    <Button onClick={copy} aria-live="polite">
      {copied ? 'Copied' : children}
    </Button>
  );
}
