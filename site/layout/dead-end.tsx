import type { ReactNode } from 'react';
import { Onward } from './prose.tsx';

interface Props {
  status: number;
  title: string;
  text: string;
}

export function DeadEnd({ status, title, text }: Props): ReactNode {
  return (
    <div className="page py-24 md:py-40">
      <h1 className="display">
        <span className="text-muted block italic">{status}</span> {title}
      </h1>
      <p className="lede mt-6">{text}</p>
      <div className="mt-9 flex flex-wrap items-center gap-x-7 gap-y-2">
        <a href="/" className="button button-primary button-large">
          Go home
        </a>
        <Onward href="/client-portal">Find your photos</Onward>
      </div>
    </div>
  );
}
