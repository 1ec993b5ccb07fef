import type { ComponentProps, ReactNode } from 'react';
import { Picture } from '../../ui/picture.tsx';
import { SampleMark } from './wall.tsx';

/** One picture on its own. `className` places it, and crops it if it sets a shape or a height. */
export function Framed({ className = '', ...rest }: ComponentProps<typeof Picture>): ReactNode {
  return (
    <div className={`relative overflow-hidden ${className}`}>
      <Picture {...rest} className="h-full" />
      <SampleMark picture={rest.picture} />
    </div>
  );
}
