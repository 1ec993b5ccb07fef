import { MINUTE } from './time.ts';

/** "1 photo", "1,200 photos". */
export function countOf(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}

/** In thousands, as phones and Macs count: "850 KB", "9.4 MB", "120 MB". */
export function formatBytes(bytes: number): string {
  const [unit, size] =
    bytes >= 999.5e6 ? ['GB', 1e9] : bytes >= 999.5e3 ? ['MB', 1e6] : ['KB', 1e3];
  const amount = bytes / size;
  const maximumFractionDigits = amount < 10 ? 1 : 0;
  return `${amount.toLocaleString('en-US', { maximumFractionDigits })} ${unit}`;
}

/** Rough on purpose, so that it does not flicker. */
export function formatTimeLeft(milliseconds: number): string {
  if (milliseconds < MINUTE) return 'under a minute left';
  const minutes = Math.round(milliseconds / MINUTE);
  const hours = minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : '';
  return `about ${hours}${minutes % 60} min left`;
}
