import type { ReactNode } from 'react';

const PATHS = {
  arrow: 'M4 12h16m-6-6 6 6-6 6',
  calendar: 'M4 6h16v14H4zM4 10.5h16M8.5 3.5v4m7-4v4',
  check: 'm5 12.5 4.5 4.5L19 7.5',
  close: 'M5 5l14 14M19 5 5 19',
  heart: 'M12 20s-8-4.7-8-10.5A4.4 4.4 0 0 1 12 7a4.4 4.4 0 0 1 8 2.5C20 15.3 12 20 12 20z',
  left: 'm15 5-7 7 7 7',
  list: 'M9 6.5h11M9 12h11M9 17.5h11M4 6.5h1M4 12h1m-1 5.5h1',
  mail: 'M3.5 6h17v12.5h-17zM4 6.5l8 6.5 8-6.5',
  menu: 'M3 8.5h18M3 15.5h18',
  more: 'M5 11.5a.5.5 0 1 0 .01 0M12 11.5a.5.5 0 1 0 .01 0M19 11.5a.5.5 0 1 0 .01 0',
  pause: 'M8.5 5v14m7-14v14',
  play: 'M7.5 5v14L19 12z',
  plus: 'M12 4v16M4 12h16',
  right: 'm9 5 7 7-7 7',
  sun: 'M7 16a5 5 0 0 1 10 0M2.5 16h19M7 20h10M12 5v2.5M4.5 8.5l1.7 1.7m13.3-1.7-1.7 1.7',
};

export type IconName = keyof typeof PATHS;

/** Decoration only: the control that holds it carries the name. */
export function Icon({
  name,
  className = 'size-5',
}: {
  name: IconName;
  className?: string;
}): ReactNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden className={`icon ${className}`}>
      <path d={PATHS[name]} />
    </svg>
  );
}
