import type PhotoSwipe from 'photoswipe';

type Content = NonNullable<PhotoSwipe['currSlide']>['content'];

/** Holds back the neighbours until the open photo is sharp, so that they do not share its line. */
export function loadOpenPhotoFirst(viewer: PhotoSwipe): void {
  const waiting = new Set<Content>();
  const isOpenOneLoading = (): boolean => viewer.currSlide?.content.isLoading() ?? true;
  const isOpenOne = ({ index }: Content): boolean => index === viewer.currIndex;

  function release(): void {
    const open = [...waiting].find(isOpenOne);
    for (const content of open ? [open] : [...waiting]) {
      waiting.delete(content);
      content.loadImage(true);
    }
    if (open && !isOpenOneLoading()) release();
  }

  viewer.on('contentLoadImage', (event) => {
    if (isOpenOne(event.content) || !isOpenOneLoading()) return;
    event.preventDefault();
    waiting.add(event.content);
  });
  viewer.on('contentDestroy', ({ content }) => waiting.delete(content));
  viewer.on('loadComplete', release);
  viewer.on('change', release);
}
