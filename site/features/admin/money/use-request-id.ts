import { useState } from 'react';

/** One id for as long as a form is open, so that sending it twice moves the money once. */
export function useRequestId(): string {
  const [id] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join('-'));
  return id;
}
