import type { ReactNode } from 'react';
import { Page } from '../parts/section.tsx';

export default function InboxPage(): ReactNode {
  return <Page title="Mail">{null}</Page>;
}
