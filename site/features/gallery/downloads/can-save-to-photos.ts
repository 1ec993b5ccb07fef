/**
 * On an iPhone or iPad a download lands in Files, and only the share sheet reaches Photos. Android
 * has a share sheet too, but there an ordinary download already does the job.
 */
export function canSaveToPhotos(): boolean {
  // An iPad calls itself a Mac.
  const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  if (!isApple) return false;
  const files = [new File([], 'photo.jpg', { type: 'image/jpeg' })];
  return navigator.canShare?.({ files }) ?? false;
}
