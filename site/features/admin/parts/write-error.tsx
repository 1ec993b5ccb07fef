import type { ReactNode } from 'react';
import type { AppError } from '../../../../shared/errors.ts';
import { Notice } from '../../../ui/notice.tsx';

interface Write {
  error: AppError | null;
}

/** The message to stand beside one field of a form, if the server named that field. */
export function errorAt({ error }: Write, field: string): string | undefined {
  return error?.field === field ? error.message : undefined;
}

/** A write's failure, unless it is already shown beside one of `fields`. */
export function WriteError({ write, fields = [] }: { write: Write; fields?: string[] }): ReactNode {
  if (!write.error || fields.includes(write.error.field ?? '')) return null;
  return <Notice tone="bad">{write.error.message}</Notice>;
}
