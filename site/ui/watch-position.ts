/**
 * Calls `measure` now, and whenever something may have moved on the screen. The body is watched, as
 * what opens or closes above a list moves it without any scrolling. Answers with the way to stop.
 */
export function watchPosition(measure: () => void): () => void {
  measure();
  const observer = new ResizeObserver(measure);
  observer.observe(document.body);
  addEventListener('scroll', measure, { passive: true });
  return () => {
    observer.disconnect();
    removeEventListener('scroll', measure);
  };
}
