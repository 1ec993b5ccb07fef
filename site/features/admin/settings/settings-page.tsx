import type { ReactNode } from 'react';
import { Page } from '../parts/section.tsx';

export default function SettingsPage(): ReactNode {
  return <Page title="Settings">{null}</Page>;
}
