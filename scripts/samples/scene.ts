import type { Canvas } from './canvas.ts';

export interface Scene {
  name: string;
  alt: string;
  category: 'Portraits' | 'Couples' | 'Events' | 'Branding';
  /** Width over height. */
  shape: number;
  hotspot: { x: number; y: number };
  /** Where else the sample site shows it: a page's picture, or a service's. */
  use?: string[];
  seed: number;
  draw: (c: Canvas) => void;
}
