import type { CSSProperties, ReactNode } from 'react';
import type { Picture as Source } from '../../shared/content.ts';
import { srcsetOf } from './srcset.ts';

interface Props {
  picture: Source;
  /** How wide it is drawn, as for <img sizes>. */
  sizes: string;
  /** `first` is for a picture on the first screen, which should not wait. */
  loading?: 'first' | 'lazy';
  /** Give it a shape or a height to crop it round its hotspot. */
  className?: string;
}

/** A picture of the site's content, with its place reserved and its blurred copy behind it. */
export function Picture({ picture, sizes, loading = 'lazy', className = '' }: Props): ReactNode {
  const { hotspot, placeholder, sources } = picture;
  const style = {
    '--hotspot': `${Math.round(hotspot.x * 100)}% ${Math.round(hotspot.y * 100)}%`,
    backgroundImage: placeholder ? `url("${placeholder}")` : undefined,
  } as CSSProperties;
  return (
    <img
      loading={loading === 'lazy' ? 'lazy' : undefined}
      fetchPriority={loading === 'first' ? 'high' : 'low'}
      sizes={sizes}
      srcSet={srcsetOf(sources)}
      src={sources.at(-1)?.url}
      width={picture.width}
      height={picture.height}
      alt={picture.alt}
      className={`picture ${className}`}
      style={style}
    />
  );
}
